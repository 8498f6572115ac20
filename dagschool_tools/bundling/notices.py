"""The licences of all the third-party code that the site carries, gathered from the packages themselves."""

import json
import re
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path

from dagschool_tools.bundling.cache import ROOT
from dagschool_tools.bundling.packs import LIBRARIES

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)
_NPM_PACKAGE = re.compile(r".*node_modules/(@[^/]+/)?[^/]+")
_THEME = ("mkdocs", "mkdocs-material")
_NOTEBOOKS = ("jupyterlite-core", "jupyterlite-pyodide-kernel")


def notices(esbuild_folders: Iterable[Path]) -> str:
    inputs = [path for folder in esbuild_folders for path in json.loads((folder / "meta.json").read_bytes())["inputs"]]
    packages = sorted({ROOT / found[0] for path in inputs if (found := _NPM_PACKAGE.match(path))})
    sections = [
        (ROOT / "THIRD_PARTY.md").read_text("utf-8"),
        *("\n\n".join(_npm_package(folder)) for folder in packages),
        *("\n\n".join(_distribution(name)) for name in (*LIBRARIES, *_THEME, *_NOTEBOOKS)),
    ]
    return f"\n\n{'=' * 100}\n".join(sections)


def _npm_package(folder: Path) -> Iterator[str]:
    package = json.loads((folder / "package.json").read_bytes())
    yield f"{package['name']} {package['version']} (npm) {package.get('license', '')}"
    for file in sorted(folder.iterdir()):
        if file.is_file() and _LICENCE_FILE.match(file.name):
            yield file.read_text("utf-8")


def _distribution(name: str) -> Iterator[str]:
    package = distribution(name)
    yield f"{name} {package.version} (PyPI)"
    for file in package.files or []:
        if _LICENCE_FILE.match(file.name) and file.suffix != ".svg":
            yield file.read_text("utf-8")

"""The wheels that the kernel loads as it starts, and the lock file that tells Pyodide of them."""

import json
from collections.abc import Callable, Iterable
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from dagschool_tools.bundling.cache import cached, files_under
from dagschool_tools.bundling.packs import LIBRARIES, Files, library_files, package_files
from dagschool_tools.bundling.scripts import PYODIDE
from dagschool_tools.notebooks.app import LOCK, package_name, python

REQUIREMENTS = Path(__file__).with_name("kernel-requirements.txt")
# Those that come with JupyterLite's kernel. It would otherwise install them one after another.
_BUILT_IN = ("ipykernel", "piplite", "pyodide-kernel")
_LOAD_EXTENSION = b'c.InteractiveShellApp.extensions = ["dagschool"]\n'


def kernel_files(app: Path) -> list[Path]:
    built_in = [path for path in sorted(app.glob("extensions/**/*.whl")) if package_name(path) in _BUILT_IN]
    wheels = [*built_in, *_downloaded(), _libraries(), _dagschool()]
    stock = PYODIDE / LOCK

    def build(folder: Path) -> None:
        packages = {package_name(wheel): _entry(wheel) for wheel in wheels}
        lock = {"info": json.loads(stock.read_bytes())["info"], "packages": packages}
        (folder / LOCK).write_text(json.dumps(lock, indent=1), "utf-8")

    return [*wheels, cached("lite-lock", [*wheels, stock, Path(__file__)], build) / LOCK]


def _entry(wheel: Path) -> dict[str, object]:
    """All are loaded at the start, so none need name what it depends on."""
    return {
        "name": package_name(wheel),
        "version": wheel.name.split("-")[1],
        "file_name": wheel.name,
        "sha256": sha256(wheel.read_bytes()).hexdigest(),
        "package_type": "package",
        "install_dir": "site",
        "imports": [],
        "depends": [],
    }


def _downloaded() -> list[Path]:
    target = json.loads((PYODIDE / LOCK).read_bytes())["info"]["python"]
    options = ["--no-deps", "--require-hashes", "--only-binary=:all:", "--python-version", target, "-r", REQUIREMENTS]
    return files_under(cached("lite-wheels", [REQUIREMENTS], lambda to: python("pip", "download", "-d", to, *options)))


def _libraries() -> Path:
    """Some have no pure wheel to download. Their Python files work without the compiled ones."""
    versions = [f"{name} {version(name)}" for name in LIBRARIES]
    return _wheel("dagschool_libraries", versions, lambda _: library_files(LIBRARIES))


def _dagschool() -> Path:
    files = package_files()
    return _wheel(
        "dagschool",
        [*files, *files.values()],
        lambda stem: files | {f"{stem}.data/data/etc/ipython/ipython_config.py": _LOAD_EXTENSION},
    )


def _wheel(name: str, inputs: Iterable[bytes | str], read: Callable[[str], Files]) -> Path:
    """As much of a wheel as Pyodide reads. It is undated, so that the same files give the same bytes."""
    stem = f"{name}-{(release := version('dagschool'))}"
    metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {release}\n".encode()
    file_name = f"{stem}-py3-none-any.whl"

    def build(folder: Path) -> None:
        with ZipFile(folder / file_name, "w") as archive:
            for path, data in sorted((read(stem) | {f"{stem}.dist-info/METADATA": metadata}).items()):
                archive.writestr(ZipInfo(path), data, ZIP_DEFLATED)

    return cached(f"lite-{name}", [*inputs, stem, Path(__file__)], build) / file_name

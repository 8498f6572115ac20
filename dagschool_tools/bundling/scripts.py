"""Runs esbuild and Node."""

import json
import subprocess
from collections.abc import Iterable
from pathlib import Path

from dagschool.errors import Refusal
from dagschool_tools.bundling.cache import ROOT, cached, files_under

HERE = Path(__file__).parent
WEB = ROOT / "pyodide_runtime" / "web"
PYODIDE = ROOT / "node_modules" / "pyodide"
WASM = PYODIDE / "pyodide.asm.wasm"


def node(*arguments: Path | str) -> None:
    done = subprocess.run(["node", *map(str, arguments)], cwd=ROOT, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise Refusal(f"The build failed in {Path(arguments[0]).name}:\n{done.stderr[-4000:]}")


def esbuild(name: str, sources: Iterable[Path], **options: object) -> Path:
    """A folder with the output under `out/`, and beside it `meta.json`, esbuild's account of what went in."""
    settings = json.dumps(options)
    inputs: list[Path | str] = [*sources, settings, HERE / "esbuild.mjs"]
    inputs += [ROOT / "package-lock.json", ROOT / "tsconfig.json"]
    return cached(name, inputs, lambda folder: node(HERE / "esbuild.mjs", folder, settings))


def script_with_python(entry: Path) -> Path:
    """Bundle a script that embeds the interpreter, for a worker or for Node."""
    folder = esbuild(
        entry.stem,
        [entry, *files_under(WEB / "runtime"), HERE / "trim_pyodide.mjs"],
        entryPoints=[str(entry)],
        external=["node:*", "ws"],
        # Node takes the script for a module only under this extension.
        outExtension={".js": ".mjs" if entry.suffix == ".mjs" else ".js"},
    )
    [script] = (folder / "out").iterdir()
    return script

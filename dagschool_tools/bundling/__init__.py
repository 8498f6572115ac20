"""Builds the site's scripts, styles and Python runtime. Each file's name changes with its content."""

import json
from dataclasses import dataclass
from pathlib import Path

from dagschool_tools.bundling.airflow_names import airflow_names
from dagschool_tools.bundling.cache import cached, files_under
from dagschool_tools.bundling.notices import notices
from dagschool_tools.bundling.packs import build_packs
from dagschool_tools.bundling.scripts import PYODIDE, WASM, WEB, esbuild, script_with_python

ASSETS = "assets/dagschool"
# What `loadPyodide` needs besides the WebAssembly. Lessons use none of it.
STOCK_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "python_stdlib.zip")


@dataclass(frozen=True)
class Bundle:
    """All paths are from the root of the site."""

    files: dict[str, Path]
    script: str
    stylesheet: str
    runtime_script: str  # Loaded before all else, so that Python can start at once.
    pyodide: str  # The folder of Pyodide's own files.


def bundle() -> Bundle:
    pyodide = f"pyodide-{json.loads((PYODIDE / 'package.json').read_bytes())['version']}"
    packs = build_packs()
    worker = script_with_python(WEB / "runtime" / "worker.ts")
    runtime = {
        "wasm": f"{pyodide}/{WASM.name}",
        "worker": _asset(worker),
        "packs": {name: _asset(path) for name, path in packs.items()},
    }
    queue = esbuild(
        "queue",
        files_under(WEB / "runtime"),
        entryPoints={"runtime": str(WEB / "runtime" / "queue.ts")},
        format="iife",
        globalName="dagschoolRuntime",
        define={"RUNTIME": json.dumps(runtime)},
    )
    [names] = _text_file("airflow-names.json", json.dumps(airflow_names())).values()
    alias = {"airflow-names": str(names)}
    # One script, as each request costs more than the code that a page leaves unused. Only Mermaid comes later.
    mermaid = esbuild("mermaid", [], entryPoints={"mermaid": "mermaid"}, splitting=True)
    apart = {"mermaid": f"./{_output(mermaid, 'mermaid-*.js')}"}
    app = esbuild("app", files_under(WEB), entryPoints=[str(WEB / "main.ts")], alias=alias, apart=apart)
    built = [path for folder in (queue, app, mermaid) for path in files_under(folder / "out")]

    files = {path.name: path for path in [*built, worker, *packs.values()]}
    files |= {f"{pyodide}/{name}": PYODIDE / name for name in (WASM.name, *STOCK_FILES)}
    files |= _text_file("third-party-notices.txt", notices([app, mermaid, queue, worker.parents[1]]))
    sizes = {name: path.stat().st_size for name, path in files.items()}
    manifest = {"format": 1, "files": sizes}
    files |= _text_file("manifest.json", json.dumps(manifest, indent=1))
    return Bundle(
        files={f"{ASSETS}/{name}": path for name, path in files.items()} | _service_worker(),
        script=f"{ASSETS}/{_output(app, 'main-*.js')}",
        stylesheet=f"{ASSETS}/{_output(app, 'main-*.css')}",
        runtime_script=f"{ASSETS}/{_output(queue, 'runtime-*.js')}",
        pyodide=f"{ASSETS}/{pyodide}",
    )


def _asset(path: Path) -> dict[str, object]:
    return {"path": path.name, "bytes": path.stat().st_size}


def _output(folder: Path, pattern: str) -> str:
    [path] = (folder / "out").glob(pattern)
    return path.name


def _service_worker() -> dict[str, Path]:
    """It keeps its name, which browsers check for a newer one, and lies at the root, which makes the site its scope."""
    entry = WEB / "offline" / "service-worker.ts"
    folder = esbuild(entry.stem, files_under(entry.parent), entryPoints=[str(entry)], format="iife")
    return {"service-worker.js": next((folder / "out").iterdir())}


def _text_file(name: str, text: str) -> dict[str, Path]:
    return {name: cached(name, [text], lambda folder: (folder / name).write_text(text, "utf-8")) / name}

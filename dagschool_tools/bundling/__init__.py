"""Builds the site's scripts, styles and Python runtime. Each file's name changes with its content."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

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
    stylesheet: str | None
    runtime_script: str  # Loaded before all else, so that Python can start at once.
    preloads: list[str]  # The scripts that a page with cells would otherwise discover one round trip at a time.
    pyodide: str  # The folder of Pyodide's own files.


def bundle() -> Bundle:
    pyodide = f"pyodide-{json.loads((PYODIDE / 'package.json').read_bytes())['version']}"
    packs = build_packs()
    worker = script_with_python(WEB / "runtime" / "worker.ts")
    runtime = {
        "wasm": f"{pyodide}/{WASM.name}",
        "worker": worker.name,
        "workerBytes": worker.stat().st_size,
        "packs": {name: path.name for name, path in packs.items()},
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
    app = esbuild("app", files_under(WEB), entryPoints=[str(WEB / "main.ts")], splitting=True, alias=alias)
    built = [*files_under(queue / "out"), *files_under(app / "out")]
    outputs = {Path(path).name: each for path, each in json.loads((app / "meta.json").read_bytes())["outputs"].items()}
    entries = {name: next(path.name for path in built if path.match(f"{name}-*.js")) for name in ("main", "runtime")}
    styles = outputs[entries["main"]].get("cssBundle")
    cell = next(name for name, output in outputs.items() if output.get("entryPoint", "").endswith("cells/cell.tsx"))
    preloads = _with_imports([entries["main"], cell], outputs)

    files = {path.name: path for path in [*built, worker, *packs.values()]}
    files |= {f"{pyodide}/{name}": PYODIDE / name for name in (WASM.name, *STOCK_FILES)}
    files |= _text_file("third-party-notices.txt", notices([app, queue, worker.parents[1]]))
    sizes = {name: path.stat().st_size for name, path in files.items()}
    manifest = {"format": 1, "files": sizes}
    files |= _text_file("manifest.json", json.dumps(manifest, indent=1))
    return Bundle(
        files={f"{ASSETS}/{name}": path for name, path in files.items()} | _service_worker(),
        script=f"{ASSETS}/{entries['main']}",
        stylesheet=styles and f"{ASSETS}/{Path(styles).name}",
        runtime_script=f"{ASSETS}/{entries['runtime']}",
        preloads=[f"{ASSETS}/{name}" for name in dict.fromkeys(preloads)],
        pyodide=f"{ASSETS}/{pyodide}",
    )


def _with_imports(scripts: list[str], outputs: dict[str, Any]) -> Iterator[str]:
    """esbuild lists every chunk that a script needs, however indirectly, among its own imports."""
    for name in scripts:
        yield name
        yield from (Path(each["path"]).name for each in outputs[name]["imports"] if each["kind"] == "import-statement")


def _service_worker() -> dict[str, Path]:
    """It keeps its name, which browsers check for a newer one, and lies at the root, which makes the site its scope."""
    entry = WEB / "offline" / "service-worker.ts"
    folder = esbuild(entry.stem, files_under(entry.parent), entryPoints=[str(entry)], format="iife")
    return {"service-worker.js": next((folder / "out").iterdir())}


def _text_file(name: str, text: str) -> dict[str, Path]:
    return {name: cached(name, [text], lambda folder: (folder / name).write_text(text, "utf-8")) / name}

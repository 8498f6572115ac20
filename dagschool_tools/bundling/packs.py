"""Compiles all the Python that the browser may need, and splits it into packs by how soon it is needed."""

import gzip
import io
import json
import tomllib
from collections import defaultdict
from collections.abc import Callable, Iterable
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from dagschool_tools.bundling.cache import ROOT, cached, digest, files_under
from dagschool_tools.bundling.scripts import HERE, PYODIDE, WASM, node, script_with_python

# Distributions and their packages. The files come from this environment, so the browser has the locked versions.
# pendulum, MarkupSafe and PyYAML fall back to pure Python where their compiled modules are missing.
LIBRARIES = {
    "croniter": "croniter",
    "fastjsonschema": "fastjsonschema",
    "jinja2": "jinja2",
    "markupsafe": "markupsafe",
    "pathspec": "pathspec",
    "pendulum": "pendulum",
    "python-dateutil": "dateutil",
    "pytz": "pytz",
    "pyyaml": "yaml",
    "tzdata": "tzdata",
}
STOCK_LIBRARY = PYODIDE / "python_stdlib.zip"

# Libraries that import each other share a pack, which saves a round trip.
_SHARED_PACKS = {"markupsafe": "jinja2", "croniter": "dates", "dateutil": "dates", "pendulum": "dates"}
_NOT_FOR_THE_BROWSER = (".c", ".pyc", ".pyd", ".pyi", ".so", ".tar.gz", "py.typed", "/")
_JAVASCRIPT_BRIDGE = ("pyodide/", "_pyodide/", "webbrowser.py", "antigravity.py")
_FOR_NOTEBOOKS = ("dagschool/api/", "dagschool/catalogue/", "dagschool/notebook/")
_NOT_FOR_CELLS = tuple(
    f"dagschool/{name}/"
    for name in (
        "drills",
        "grading",
        "workshop",
        "dag_review",
        "download",
        "migration",
        "analysis",
        "loading/stand_ins",
    )
)

Files = dict[str, bytes]


def build_packs() -> dict[str, Path]:
    """Each pack's file, which is gzipped and has its hash in its name. All but the snapshot are zips."""
    versions = [f"{name} {distribution(name).version}" for name in LIBRARIES]
    sources = {name: data for name, data in package_files().items() if not name.startswith(_FOR_NOTEBOOKS)}
    zips = [
        _compiled("standard", [STOCK_LIBRARY], _standard_files),
        _compiled("libraries", versions, lambda: library_files(LIBRARIES)),
        _compiled("dagschool", [*sources, *sources.values()], lambda: sources),
    ]
    tracer = HERE / "in_pyodide" / "trace_imports.py"

    def build(folder: Path) -> None:
        _run_in_pyodide(tracer, folder / "trace.json", *zips)
        trace = json.loads((folder / "trace.json").read_bytes())
        files = {name: data for archive in zips for name, data in _unzip(archive).items()}
        for name, contents in _split(files, trace["loaded"], set(trace["first"]), set(trace["later"])).items():
            (folder / f"{name}-{digest([archive := _zip(contents)])}.pack").write_bytes(_gzip(name, archive))

    folder = cached("packs", [*map(str, zips), tracer, Path(__file__)], build)
    packs = {path.name.partition("-")[0]: path for path in sorted(folder.glob("*.pack"))}
    return packs | {"snapshot": _snapshot(packs["core"])}


def _snapshot(core: Path) -> Path:
    """The memory of an interpreter that has started from the core pack."""
    script = script_with_python(HERE / "make_snapshot.mjs")

    def build(folder: Path) -> None:
        node(script, WASM, core, memory := folder / "memory")
        data = gzip.compress(memory.read_bytes(), 7, mtime=0)
        memory.unlink()
        (folder / f"snapshot-{digest([data])}.pack").write_bytes(data)

    return next(cached("snapshot", [core.name, script.name], build).iterdir())


def _split(files: Files, loaded: list[str], first: set[str], later: set[str]) -> dict[str, Files]:
    packs: dict[str, Files] = defaultdict(dict)
    modules: dict[str, list[str]] = defaultdict(list)
    for path, data in files.items():
        top = path.partition("/")[0]
        module = path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
        if top == "tzdata":  # Its data must lie beside its modules.
            pack = "core" if top in loaded else top
        elif module in first or (top == "dagschool" and not path.startswith(_NOT_FOR_CELLS)):
            pack = "core"
        elif top == "dagschool":
            pack = "everyday"
        elif top in LIBRARIES.values():
            pack = _SHARED_PACKS.get(top, top)
        else:
            pack = "everyday" if module in later else "standard"
        packs[pack][path] = data
        if module.startswith("pendulum.locales.") and path.count("/") == 3:
            # pendulum looks for a locale's folder beside its own modules before it imports the locale.
            packs["core"][f"{path.rpartition('/')[0]}/exists"] = b""
        if path.endswith(".pyc"):
            modules[pack].append(module)
    libraries = ["dagschool", *LIBRARIES.values()]
    preload = [name for name in loaded if name in modules["core"]]
    preload += sorted(name for name in modules["core"] if name.startswith("dagschool.") and name not in preload)
    del modules["core"]
    packs["core"]["index.json"] = json.dumps({"packs": modules, "libraries": libraries, "preload": preload}).encode()
    return packs


def _standard_files() -> Files:
    files = _unzip(STOCK_LIBRARY).items()
    return {name: data for name, data in files if name.endswith(".py") and not name.startswith(_JAVASCRIPT_BRIDGE)}


def library_files(libraries: dict[str, str]) -> Files:
    return {
        path.as_posix(): path.read_binary()
        for name, package in libraries.items()
        for path in distribution(name).files or []
        if path.parts[0] == package and "tests" not in path.parts and not path.name.endswith(_NOT_FOR_THE_BROWSER)
    }


def package_files() -> Files:
    """The `dagschool` package as a wheel holds it."""
    wheel = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["hatch"]["build"]["targets"]["wheel"]
    folders = {"pyodide_runtime/dagschool": "dagschool", **wheel["force-include"]}
    return {
        f"{target}/{path.relative_to(ROOT / source).as_posix()}": path.read_bytes()
        for source, target in folders.items()
        for path in files_under(ROOT / source)
    }


def _compiled(name: str, inputs: Iterable[Path | bytes | str], read: Callable[[], Files]) -> Path:
    compiler = HERE / "in_pyodide" / "compile_zip.py"

    def build(folder: Path) -> None:
        (sources := folder / "sources.zip").write_bytes(_zip(read()))
        _run_in_pyodide(compiler, folder / f"{name}.zip", STOCK_LIBRARY, sources)
        sources.unlink()

    return cached(name, [*inputs, compiler, PYODIDE / "package.json", Path(__file__)], build) / f"{name}.zip"


def _run_in_pyodide(script: Path, out: Path, *zips: Path) -> None:
    node(script_with_python(HERE / "run_python.mjs"), WASM, script, out, *zips)


def _unzip(path: Path) -> Files:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _zip(files: Files) -> bytes:
    """Stored, so that an import inflates nothing, and undated, so that the same files give the same bytes."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(ZipInfo(name), data)
    return buffer.getvalue()


def _gzip(name: str, data: bytes) -> bytes:
    """Most packs are as they were in the last build, and compressing them is its slowest step."""
    folder = cached(f"gzip-{name}", [data], lambda folder: (folder / "gz").write_bytes(gzip.compress(data, 7, mtime=0)))
    return (folder / "gz").read_bytes()

"""JupyterLite's own files, and the settings that keep it within the site."""

import json
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from dagschool.errors import Refusal
from dagschool_tools.bundling.cache import cached, files_under
from dagschool_tools.bundling.scripts import WEB, esbuild

DISTRIBUTIONS = ("jupyterlite-core", "jupyterlite-pyodide-kernel")
SETTINGS = "jupyter-lite.json"
KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel"
LOCK = "pyodide-lock.json"
PROGRESS_SCRIPT = "progress.js"


def python(module: str, *arguments: Path | str) -> None:
    with TemporaryDirectory() as scratch:
        command = [sys.executable, "-m", module, *arguments]
        done = subprocess.run(command, cwd=scratch, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise Refusal(f"The build of the notebooks failed in {module}:\n{(done.stdout + done.stderr)[-4000:]}")


def app_files() -> Path:
    def build(folder: Path) -> None:
        python("jupyterlite_core", "build", "--output-dir", folder, "--no-sourcemaps", "--no-unused-shared-packages")
        for page in folder.rglob("index.html"):
            # Until a script adds the icon, a browser would look for one at the root of the host.
            page.write_bytes(page.read_bytes().replace(b"<head>", b'<head><link rel="icon" href="data:,">', 1))
        for page in folder.glob("*/index.html"):
            script = f'<script type="module" src="../{PROGRESS_SCRIPT}"></script></head>'
            page.write_bytes(page.read_bytes().replace(b"</head>", script.encode(), 1))
        # This plugin needs a notebook, and reports an error at the prompt.
        repl = json.loads((file := folder / "repl" / SETTINGS).read_bytes())
        repl["jupyter-config-data"]["disabledExtensions"] = ["@jupyterlab/codemirror-extension:commands"]
        file.write_text(json.dumps(repl), "utf-8")

    return cached("lite", [*map(version, DISTRIBUTIONS), Path(__file__)], build)


def progress_script() -> Path:
    """Saves a pass in a notebook as the learner's progress."""
    entry = WEB / "progress" / "from-notebooks.ts"
    [script] = (esbuild(entry.stem, files_under(WEB), entryPoints=[str(entry)]) / "out").iterdir()
    return script


def package_name(wheel: Path) -> str:
    return wheel.name.partition("-")[0].replace("_", "-")


def settings(app: Path, pyodide: str, kernel: list[Path]) -> Path:
    """A folder with the settings file. Its addresses are relative, so the site works under any path."""
    whole = json.loads((app / SETTINGS).read_bytes())
    config = whole["jupyter-config-data"]
    config |= {
        "appName": "Dagschool notebooks",
        "contentsAllJsonFile": "all.json",
        "disabledExtensions": [
            # It would hide the site's own service worker, and it unregisters every other that it finds.
            "@jupyterlite/application-extension:service-worker-manager",
            "@jupyter-notebook/notebook-extension:tab-icon",  # It asks for icons that JupyterLite lacks.
        ],
        "settingsOverrides": {
            "@jupyterlab/apputils-extension:themes": {"adaptive-theme": True},
            "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 1},  # In seconds. The default is 120.
        },
    }
    config["litePluginSettings"][KERNEL] |= {
        "pyodideUrl": f"./{pyodide}/pyodide.mjs",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {
            "lockFileURL": f"kernel/{LOCK}",
            "packages": [package_name(path) for path in kernel if path.suffix == ".whl"],
        },
    }
    text = json.dumps(whole, indent=1)
    return cached("lite-settings", [text], lambda folder: (folder / SETTINGS).write_text(text, "utf-8"))

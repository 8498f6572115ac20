"""The pages whose start-up is compared. To add one, add a function to `CONTENDERS`."""

import json
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from dagschool_tools.bundling.scripts import PYODIDE
from dagschool_tools.notebooks import LITE
from dagschool_tools.notebooks.app import KERNEL, SETTINGS


@dataclass(frozen=True)
class Contender:
    name: str
    folder: Path
    path: str
    # Runs as the page opens. It acts as the reader, and sets `window.resultAt` to `performance.now()` at the result.
    reader: str = ""


_EDIT_AND_RUN = """
if (window === top) new MutationObserver((_, observer) => {
    const cells = [...document.querySelectorAll('[data-cell="python"]')];
    const cell = cells.find((each) => /airflow\\.sdk/.test(each.textContent));
    const editor = cell?.querySelector('[role="textbox"]');
    if (!editor) return;
    observer.disconnect();
    const output = cell.querySelector("[data-output]");
    const number = Math.floor(Math.random() * 1e6);
    new MutationObserver(() => {
        if (output.textContent.includes(`edit ${number + 1}`) && output.querySelector("[data-task][data-state]")) {
            window.resultAt ??= performance.now();
        }
    }).observe(output, { childList: true, subtree: true, attributes: true });
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", `print("edit", ${number} + 1)\\n`);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    setTimeout(() => [...cell.querySelectorAll("button")].find((each) => each.textContent === "Run").click());
}).observe(document, { childList: true, subtree: true });
"""


def lesson(site: Path, _scratch: Path) -> Contender:
    """The first lesson with a cell that imports `airflow.sdk`. The result is its output, with the run drawn."""
    for page in sorted(site.glob("lessons/**/index.html")):
        if any("airflow.sdk" in cell for cell in page.read_text("utf-8").split('data-cell="python"')[1:]):
            return Contender("Dagschool lesson", site, f"{page.parent.relative_to(site).as_posix()}/", _EDIT_AND_RUN)
    raise LookupError(f"No lesson under {site} has such a cell. Run `make site`.")


_STOCK_PAGE = """<!doctype html><link rel="icon" href="data:,">
<script>new Worker("worker.js", { type: "module" }).onmessage = () => { window.resultAt = performance.now(); };</script>
"""
_STOCK_WORKER = """import { loadPyodide } from "./assets/dagschool/pyodide/pyodide.mjs";
postMessage((await loadPyodide()).runPython("import sqlite3; 1 + 1"));
"""


def stock_pyodide(_site: Path, scratch: Path) -> Contender:
    """A bare page with Pyodide in a worker, as npm ships it. Its files are compressed and cached just as ours are."""
    shutil.copytree(PYODIDE, scratch / "assets/dagschool/pyodide")
    (scratch / "index.html").write_text(_STOCK_PAGE)
    (scratch / "worker.js").write_text(_STOCK_WORKER)
    return Contender("Stock Pyodide", scratch, "")


_AWAIT_ANSWER = """
new MutationObserver(() => {
    const output = document.querySelector(".jp-OutputArea-output");
    if (output?.textContent.trim() === "42") window.resultAt ??= performance.now();
}).observe(document, { childList: true, subtree: true });
"""


def jupyterlite_repl(site: Path, scratch: Path) -> Contender:
    """The site's JupyterLite, less Dagschool's own wheels: a stock REPL would not spend time loading them."""
    for folder in (site / LITE, *site.glob("assets/dagschool/pyodide-*")):
        shutil.copytree(folder, scratch / folder.relative_to(site))
    settings = json.loads((file := scratch / LITE / SETTINGS).read_bytes())
    options = settings["jupyter-config-data"]["litePluginSettings"][KERNEL]["loadPyodideOptions"]
    options["packages"] = [name for name in options["packages"] if not name.startswith("dagschool")]
    file.write_text(json.dumps(settings), "utf-8")
    path = f"{LITE}/repl/index.html?kernel=python&code={quote('import sqlite3; 6 * 7')}"
    return Contender("JupyterLite REPL", scratch, path, _AWAIT_ANSWER)


# Each is given the built site and an empty folder. The others are compared with the first.
CONTENDERS: list[Callable[[Path, Path], Contender]] = [lesson, stock_pyodide, jupyterlite_repl]

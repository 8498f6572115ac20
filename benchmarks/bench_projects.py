"""Linked DAGs, Airflow 2, folders and checks through each interface, at a usual size and at ten times that.

In the browser, a time runs from the press of a button until the result is drawn, once a small job of the same kind has
loaded its libraries. Processor time and peak memory are those of the page's whole process, or of the command's.
"""

import json
import os
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import psutil
from playwright.sync_api import Error as BrowserError
from playwright.sync_api import Page

from benchmarks import projects
from benchmarks.bench_engine import measure
from benchmarks.bench_requests import TIME_REQUEST
from benchmarks.harness import Bench, MeteredServer, print_table
from benchmarks.projects import Check, Play, Report
from dagschool.catalogue import load_exercise
from dagschool_tools.browser import serving
from tests.browser.test_share_links import link_to
from tests.folders import write_files, zipped

Input = Play | Report | Check

# Each with its usual size, which stands in its title.
JOBS: dict[str, tuple[int, Callable[[int], Input]]] = {
    "10 linked DAGs for {} hours": (24, lambda hours: projects.linked(2, hours)),
    "{} linked DAGs for 6 hours": (10, lambda dags: projects.linked(max(dags // 5, 1), 6)),
    "A mapped group of {}, on 2.11": (100, projects.mapped),
    "Review of {} files": (20, lambda files: projects.folder("review", files)),
    "Review of {} branches in a row": (10, lambda stages: projects.folder("review", stages=stages)),
    "Upgrade of {} files": (20, lambda files: projects.folder("upgrade", files)),
    "Upgrade of {} DAGs in a file": (10, lambda dags: projects.folder("upgrade", dags=dags)),
    "Check of a month, {} pokes an hour": (12, projects.month),
    "Check that explores, {} more tasks": (3, projects.explored),
}
COMMAND = Path(sys.executable).with_name("dagschool")
DRAWN = "() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))"
PRESS = """([name, awaited]) => new Promise((resolve, reject) => {
    setTimeout(reject, 120_000, new Error("No result came in two minutes."));
    [...document.querySelectorAll("button")].find((each) => each.textContent === name).click();
    const look = () => (document.querySelector(awaited) ? resolve() : setTimeout(look, 10));
    setTimeout(look);
})"""


@dataclass
class Cost:
    seconds: float = 0
    processor: float = 0
    megabytes: float = 0


def in_the_command(given: Input) -> Cost:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name, "dags")
        if isinstance(given, Report):
            arguments = [given.question, write_files(folder, given.files)]
        elif isinstance(given, Check):
            arguments = ["check", given.exercise, write_files(folder, {"dag.py": given.answer}) / "dag.py"]
        else:
            write_files(folder, {"dag.py": given.source, "scenario.json": json.dumps(given.scenario)})
            arguments = ["run", folder / "dag.py", "--scenario", folder / "scenario.json"]
        start = time.perf_counter()
        output, processor, megabytes = measure([COMMAND, *arguments, "--json"], may_exit_with_1=True)
    assert output and not any("error" in json.loads(line) for line in output.splitlines()), output[-2000:]
    return Cost(time.perf_counter() - start, processor, megabytes)


def in_the_page(page: Page, given: Input) -> Cost:
    if isinstance(given, Check):
        if page.url == "about:blank":
            page.goto("reference/")
        request = {"op": "check", "check": load_exercise(given.exercise).check, "answer": given.answer}
        with _metered(page) as cost:
            seconds = page.evaluate(TIME_REQUEST, request)
        return Cost(seconds, cost.processor, cost.megabytes)
    if isinstance(given, Play):
        page.goto(f"playground/{link_to(given._asdict())}")
        page.get_by_text("nothing will until you press Run").wait_for()
        button, awaited = "Run", '[data-output][aria-busy="false"] :is([data-state], [role="alert"])'
    else:
        if page.url == "about:blank":
            page.goto("playground/")
        archive = {"name": "dags.zip", "mimeType": "application/zip", "buffer": zipped(given.files)}
        page.locator("input[type=file][multiple]").set_input_files(archive)
        page.locator('[data-report="list"][aria-busy="false"]').wait_for()
        page.locator('[data-task="only"]').wait_for()
        button, awaited = f"{given.question.title()} all", f'[data-report="{given.question}"][aria-busy="false"]'
    with _metered(page) as cost:
        page.evaluate(PRESS, [button, awaited])
        page.evaluate(DRAWN)
    faults = page.locator('[data-load-error], [data-output] [role="alert"]').all_inner_texts()
    assert not faults, faults
    return cost


def in_a_notebook(page: Page, given: Input) -> Cost:
    if page.url == "about:blank":
        page.goto("lite/notebooks/index.html?path=start-here.ipynb")
        page.wait_for_selector('.jp-Notebook-ExecutionIndicator[data-status="idle"]')
    if isinstance(given, Report):
        _run_cell(page, WRITE_FILES.format(files=json.dumps(given.files, indent=0)))
        return _run_cell(page, f"assert not (report := dagschool.{given.question}(folder)).errors\nreport")
    if isinstance(given, Check):
        return _run_cell(page, f"%%check {given.exercise}\n{given.answer}")
    return _run_cell(page, f"%%dag **{given.scenario}\n{given.source}")


WRITE_FILES = """\
import pathlib, tempfile, dagschool
folder = pathlib.Path(tempfile.mkdtemp(), "dags")
for name, text in {files}.items():
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text)
"""


def _run_cell(page: Page, code: str) -> Cost:
    cell = page.locator(".jp-CodeCell").first
    prompt = cell.locator(".jp-InputPrompt")
    cell.locator(".cm-content").focus()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(code)
    waited = [prompt.element_handle(), prompt.text_content()]
    with _metered(page) as cost:
        page.keyboard.press("Control+Enter")
        page.wait_for_function("([it, old]) => it.textContent !== old && /\\d/.test(it.textContent)", arg=waited)
        page.evaluate(DRAWN)
    faults = cell.locator('[data-mime-type="application/vnd.jupyter.stderr"]').all_inner_texts()
    assert not faults, faults
    return cost


@contextmanager
def _metered(page: Page) -> Iterator[Cost]:
    """The page's process, which holds its workers too, is the renderer that works most."""
    page.wait_for_timeout(200)
    started, peaks, done = {}, {}, threading.Event()
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "--type=renderer" in " ".join(process.cmdline()):
                started[process] = sum(process.cpu_times()[:2])

    def watch() -> None:
        while not done.wait(0.02):
            for process in started:
                with suppress(psutil.Error):
                    peaks[process] = max(peaks.get(process, 0), process.memory_info().rss)

    threading.Thread(target=watch, daemon=True).start()
    start = time.perf_counter()
    try:
        yield (cost := Cost())
        cost.seconds = time.perf_counter() - start
    finally:
        done.set()
    used = {each: sum(each.cpu_times()[:2]) - before for each, before in started.items() if each.is_running()}
    busiest = max(used, key=used.__getitem__)
    cost.processor, cost.megabytes = used[busiest], peaks[busiest] / 2**20


def run(bench: Bench) -> None:
    """To run some rows only, put a part of their job or interface in the environment variable ROWS."""
    rows = []
    with serving(MeteredServer(bench.site)) as server:

        def in_a_new_browser(interface: Callable[[Page, Input], Cost], *inputs: Input) -> list[Cost]:
            with bench.profile(base_url=server.url()) as profile:
                page = profile.new_page()
                return [interface(page, given) for given in inputs]

        interfaces: dict[str, Callable[..., list[Cost]]] = {
            "Page": partial(in_a_new_browser, in_the_page),
            "Command": lambda *inputs: [in_the_command(given) for given in inputs],
            "Notebook": partial(in_a_new_browser, in_a_notebook),
        }
        for title, (size, make) in JOBS.items():
            for name, costs in interfaces.items():
                if os.environ.get("ROWS", "") in f"{title.format(size)} {name}":
                    try:
                        _, usual, large = costs(make(2), make(size), make(10 * size))
                        rows.append([title.format(size), name, *_figures(usual, large)])
                    except (
                        AssertionError,
                        BrowserError,
                    ) as error:  # a busy machine trips the page's time limit
                        rows.append([title.format(size), name, f"Failed: {str(error)[:100]}"])
                    print("Timed:", *rows[-1], file=sys.stderr, flush=True)
    columns = ["Job", "Interface", "Usual", "Ten times", "Ratio", "Processor", "Ratio", "Peak memory", "Ratio"]
    print_table("Ten times the input, through each interface (target: ratios of at most 12)", columns, rows)


def _figures(usual: Cost, large: Cost) -> list[str]:
    return [
        *(f"{usual.seconds:.2f} s", f"{large.seconds:.2f} s", f"{large.seconds / usual.seconds:.1f}"),
        *(f"{large.processor:.2f} s", f"{large.processor / usual.processor:.1f}"),
        *(f"{large.megabytes:.0f} MB", f"{large.megabytes / usual.megabytes:.1f}"),
    ]

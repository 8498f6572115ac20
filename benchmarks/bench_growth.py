"""What ten times the usual input costs in a page, from the press of a button until the result is drawn."""

import json
import time
import tracemalloc
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from statistics import median

from playwright.sync_api import Page

from benchmarks.harness import Bench, MeteredServer, print_table
from dagschool.service import handle
from dagschool_tools.browser import serving
from dagschool_tools.pages import cells
from dagschool_tools.pages.blocks import parse
from tests.browser import learner

DAG_CELL = """```python cell
---
scenario: {scenario}
---
from datetime import datetime
from airflow.sdk import DAG, task

@task
def step():
    return 1

with DAG("shop", schedule="@hourly", start_date=datetime(2026, 3, 1)):
    steps = [step() for _ in range({tasks})]
    for n in range(1, len(steps)):
        steps[(n - 1) // 3] >> steps[n]
```"""
SQL_CELL = """```sql cell
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT {rows})
SELECT i, 'run ' || i AS run_id, date('2026-03-01', i || ' days') AS day, i / 7.0 AS share FROM n
```"""
TIME_RUN = """async (cell, drawn) => {
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const start = performance.now();
    [...cell.querySelectorAll("button")].find((each) => each.textContent === "Run").click();
    do await frame(); while (!cell.querySelector(`[data-output][aria-busy="false"] ${drawn}`));
    await frame();
    return (performance.now() - start) / 1000;
}"""


def many_tasks(size: int) -> str:
    return DAG_CELL.format(scenario="{}", tasks=size)


def many_runs(size: int) -> str:
    last = (datetime(2026, 1, 1) + timedelta(hours=size - 1)).isoformat()
    return DAG_CELL.format(scenario=json.dumps({"steps": [{"backfill": ["2026-01-01", last]}]}), tasks=4)


def many_rows(size: int) -> str:
    return SQL_CELL.format(rows=size)


def cell_cost(write: Callable[[int], str], drawn: str, page: Page, size: int) -> tuple[float, float]:
    """The seconds for a first run in a page whose Python is warm, and the most memory that Python needs for it."""
    learner.show(page, f"{write(2)}\n\n{write(size)}")
    warm_up, cell = page.locator("[data-cell]").all()
    learner.run(warm_up).locator(drawn).first.wait_for()
    time.sleep(0.3)
    seconds = cell.evaluate(TIME_RUN, drawn)

    document = parse(write(size))
    request = cells.request(document.blocks[0], document)
    handle(request)
    tracemalloc.start()
    json.dumps(handle(request))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return seconds, peak


def saved_cost(page: Page, size: int) -> tuple[float, float]:
    """The seconds to export so many answers, and the size of the file."""
    page.goto("progress/")
    page.evaluate("localStorage.clear()")
    answer = {"kind": "dag", "answer": many_tasks(size)}
    for number in range(size):
        learner.save(page, "answers", f"exercise-{number}", answer)
    timed = "button => { const start = performance.now(); button.click(); return (performance.now() - start) / 1000 }"
    with page.expect_download() as download:
        seconds = page.get_by_role("button", name="Export").evaluate(timed)
    return seconds, download.value.path().stat().st_size


INPUTS: dict[str, tuple[int, Callable[[Page, int], tuple[float, float]]]] = {
    "Tasks": (30, partial(cell_cost, many_tasks, "[data-task]")),
    "Runs in a backfill": (30, partial(cell_cost, many_runs, "[data-state]")),
    "Result rows": (100, partial(cell_cost, many_rows, "td")),
    "Saved answers": (140, saved_cost),
}


def run(bench: Bench) -> None:
    rows = []
    with serving(MeteredServer(bench.site)) as server, bench.profile(base_url=server.url()) as profile:
        page = profile.new_page()
        for name, (usual, cost) in INPUTS.items():
            samples = [(*cost(page, usual), *cost(page, 10 * usual)) for _ in range(bench.rounds)]
            seconds, memory, seconds_then, memory_then = map(median, zip(*samples, strict=True))
            times = f"{seconds * 1000:.0f} ms", f"{seconds_then * 1000:.0f} ms"
            rows.append([name, str(usual), *times, f"{seconds_then / seconds:.1f}", f"{memory_then / memory:.1f}"])
    columns = ["Input", "Usual size", "Usual", "Ten times", "Time ratio", "Memory ratio"]
    print_table("Ten times the input, in a page (target: ratios of at most 12)", columns, rows)

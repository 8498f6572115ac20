"""Whatever a learner runs ends in a clear message, with the work kept and the next run working."""

import re

import pytest
from playwright.sync_api import expect

from dagschool.catalogue import load_exercise
from tests.browser.learner import check, write

C_LOOP = "sum(range(10**15))"
ENDLESS_QUERY = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n"
MISHAPS = {
    "hoard = []\nwhile True: hoard.append(bytes(10**7))": "memory",
    "def again(): again()\nagain()": "recursion",
    "input('Your name? ')": r"input\(\)",
    "import sys; sys.exit(3)": "exit",
    "import os; os._exit(3)": "crashed Python",
    "with open('big', 'wb') as file:\n    while True: file.write(bytes(10**7))": "No space left",
}


def problem(output):
    return output.locator("[data-problem] > p")


def wait_until(page, status):
    expect(page.locator("[data-runtime]")).to_have_attribute("data-runtime", status)


def test_mishaps_get_a_message_and_the_next_run_works(page, open_cell):
    cell = open_cell(page)
    for code, message in MISHAPS.items():
        expect(problem(cell.run(code))).to_contain_text(re.compile(message, re.IGNORECASE))
        assert cell.editor.inner_text().strip() == code
        cell.check_that_it_still_works()
    expect(cell.run("for _ in range(30_000): print('on and on ' * 1000)")).to_contain_text("Output is cut at")
    cell.check_that_it_still_works()


@pytest.mark.parametrize(
    ("language", "code"),
    [("python", "while True:\n    try: pass\n    except Exception: pass"), ("sql", ENDLESS_QUERY)],
)
def test_an_endless_loop_is_stopped_without_a_restart(page, open_cell, language, code):
    cell = open_cell(page, language)
    wait_until(page, "ready")
    [worker] = python_workers(page)
    expect(problem(cell.run(code))).to_contain_text(re.compile("stopped", re.IGNORECASE))
    cell.check_that_it_still_works()
    assert python_workers(page) == [worker]


def test_patching_the_engine_or_the_checker_gains_nothing_and_does_not_last(page):
    page.goto("lessons/branching/branches-skips-and-the-join/")
    element, exercise = page.locator('[data-exercise="repair-the-join"]'), load_exercise("repair-the-join")
    patch = """import sys
sys.modules["dagschool.grading.search"].Search.counterexample = lambda self: None
sys.modules["dagschool.engine.explain"].MAX_NAMES = None
"""
    write(element, patch + exercise.check["starter"])
    expect(check(element)).to_contain_text("Change only the DAG")
    write(element, exercise.check["starter"])
    expect(check(element)).to_have_attribute("data-verdict", "fail")
    write(element, exercise.solution)
    expect(check(element)).to_have_attribute("data-verdict", "pass")


def test_a_loop_in_c_is_ended_by_the_watchdog(page, open_cell):
    page.clock.install()
    cell = open_cell(page)
    cell.run(C_LOOP)
    wait_until(page, "busy")
    page.clock.fast_forward(15_000)
    expect(problem(cell.output)).to_contain_text("Stopped after 15 seconds")
    cell.check_that_it_still_works()


def test_stop_and_leaving_in_mid_run_lose_nothing(page, open_cell):
    cell = open_cell(page)
    cell.run(C_LOOP)
    wait_until(page, "busy")
    cell.button("Stop").click()
    expect(problem(cell.output)).to_have_text("Stopped.")

    for leave in (page.reload, lambda: visit_next_page_and_return(page)):
        cell.run(C_LOOP)
        wait_until(page, "busy")
        leave()
        expect(cell.editor).to_have_text(C_LOOP)
        cell.check_that_it_still_works()


def visit_next_page_and_return(page):
    heading = page.locator("h1").inner_text()
    page.locator(".md-footer__link--next").click()
    expect(page.locator("h1")).not_to_contain_text(heading)
    page.go_back()
    expect(page.locator("h1")).to_contain_text(heading)


def test_run_pressed_many_times_gives_the_last_result(page, open_cell):
    cell = open_cell(page)
    for number in range(8):
        cell.editor.fill(f"print('press', {number})")
        cell.button("Run").click(click_count=3)
    expect(cell.output).to_have_text("press 7")
    wait_until(page, "ready")


def test_queued_requests_each_get_their_own_answer(page, with_client):
    page.goto("")
    values = with_client(
        page,
        """async (client) => {
            const dropped = new AbortController();
            const asked = [0, 1, 2, 3].map((n) =>
                client.request("python", { source: `${n} * 10` }, n === 2 ? { signal: dropped.signal } : {}));
            dropped.abort();
            return (await Promise.all(asked)).map((result) => result.value ?? result.error.message);
        }""",
    )
    assert values == ["0", "10", "Stopped.", "30"]


def test_two_hundred_runs_reuse_the_same_memory(page, with_client):
    # Each run leaks 5 MB. Were that kept, Python would run out of memory or the worker would be replaced.
    source = "import sys; sys.leak = getattr(sys, 'leak', []) + [bytearray(5_000_000)]; id(sys.leak[-1]), len(sys.leak)"
    started = []
    page.on("worker", lambda worker: started.append(worker.url))
    page.goto("")
    values = with_client(
        page,
        """async (client, source) => {
            const values = [];
            for (let run = 0; run < 200; run++) values.push((await client.request("python", { source })).value);
            return values;
        }""",
        source,
    )
    assert len(set(values[1:])) == 1
    assert values[-1].endswith(", 1)")
    assert sum(url.startswith("data:") for url in started) == 1


def python_workers(page):
    return [worker for worker in page.workers if worker.url.startswith("data:")]

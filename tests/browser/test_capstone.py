"""Stages that start from the learner's last file, and the download for real Airflow."""

from zipfile import ZipFile

from playwright.sync_api import expect

from dagschool.catalogue import load_exercise
from tests.browser.learner import accessibility_faults, check, editor, press, saved, show, write

STAGES = ("capstone-load", "capstone-wait", "capstone-revenue")
CELL = """```python cell
---
scenario: {fail: [pull_returns]}
file: daily_report.py
---
```"""


def open_stages(page):
    show(page, "\n\n".join(f"::: exercise {each}" for each in STAGES))
    return [page.locator(f'[data-exercise="{each}"]') for each in STAGES]


def test_a_stage_starts_from_the_last_file_and_then_keeps_its_own(page):
    first, second, third = open_stages(page)
    expect(second.locator(".ds-hand-over")).to_contain_text("You have no file from “Stage 1")
    write(first, "# mine")
    expect(editor(second)).to_have_text("# mine")
    expect(second.locator(".ds-hand-over")).to_contain_text("your own file from “Stage 1")

    check(second)
    write(first, "# changed later")
    expect(editor(second)).to_have_text("# mine")
    expect(editor(third)).to_have_text("# mine")
    press(second, "Start from my previous file")
    expect(editor(second)).to_have_text("# changed later")
    assert accessibility_faults(page) == []


def test_edits_that_the_model_solution_replaced_come_back_after_a_reload(page):
    _, second, _ = open_stages(page)
    write(second, "# an hour of work")
    press(second, "Start from the previous model solution")
    expect(second.locator(".ds-hand-over")).to_contain_text("This is the model solution of “Stage 1")
    assert saved(page, "answers", STAGES[1])["answer"] == load_exercise(STAGES[0]).solution
    expect(check(second)).to_contain_text("has no task wait_for_export")

    _, second, _ = open_stages(page)
    press(second, "Bring back my replaced edits")
    expect(editor(second)).to_have_text("# an hour of work")


def test_a_cell_is_downloaded_with_word_of_what_stays_behind(page):
    show(page, CELL)
    cell = page.locator(".ds-cell")
    with page.expect_download() as started:
        press(cell, "Download")
    assert started.value.suggested_filename == "daily_report.zip"
    archive = ZipFile(started.value.path())
    assert b"def pull_returns" in archive.read("daily_report/dags/daily_report.py")
    assert b"uv run start.py" in archive.read("daily_report/README.md")
    expect(cell.locator(".ds-download")).to_contain_text("The simulated failure of pull_returns")


def test_an_exercise_is_downloaded_as_the_learner_has_it(page):
    first, _, _ = open_stages(page)
    press(first, "Download")
    expect(first.locator(".ds-download")).to_contain_text("Nothing was downloaded. The file defines no DAG")

    write(first, mine := load_exercise(STAGES[0]).solution + "# Grüße\n")
    with page.expect_download() as started:
        press(first, "Download")
    archive = ZipFile(started.value.path())
    assert archive.read("shop_load/dags/shop_load.py").decode() == mine
    assert b"raw_orders" in archive.read("shop_load/warehouse.sql")

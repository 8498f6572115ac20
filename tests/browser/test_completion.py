"""The editor's suggestions, and its mark on the line of a load error."""

import pytest
from playwright.sync_api import expect

from tests.browser.learner import accessibility_faults, check, editor, press, show, write

PAGE = "# Editors\n\n```python cell\npass\n```\n\n::: exercise write-the-month-close\n"
MISSPELT = 'from airflow.sdk import DAG\n\nwith DAG("a", shedule=None):\n    pass'


@pytest.fixture
def cell(page):
    """A cell whose suggestions have been loaded."""
    show(page, PAGE)
    editor(cell := page.locator("[data-cell]")).click()
    expect(editor(cell)).to_have_attribute("aria-autocomplete", "list")
    return cell


def type_after(cell, code, typed):
    write(cell, code)
    cell.page.keyboard.type(typed)
    return cell.page.get_by_role("listbox", name="Completions").get_by_role("option")


def lines(cell):
    return cell.locator(".cm-line")


def test_tab_takes_the_first_suggestion(cell):
    for code, typed, word in [
        ("from ", "airf", "airflow.sdk"),
        ("from airflow.providers.", "standard.operators.py", "airflow.providers.standard.operators.python"),
        ("from airflow.sdk import (\n    dag,\n    ", "CronD", "CronDataIntervalTimetable"),
        ('with DAG("a (b", tags=["x"], ', "catc", "catchup="),
        ("@dag(  # it's daily\n    ", "sched", "schedule="),
        ("@task(retries=max(1, 2), ", "retry_d", "retry_delay="),
        ("@task.", "short", "short_circuit"),
        ("@task.sensor(", "poke", "poke_interval="),
        ("PythonOperator.partial(", "python_c", "python_callable="),
        ('@task(trigger_rule="', "none_failed_m", "none_failed_min_one_success"),
        ("rule = TriggerRule.", "ONE_F", "ONE_FAILED"),
    ]:
        expect(type_after(cell, code, typed).first).to_contain_text(word.rstrip("="))
        cell.page.keyboard.press("Tab")
        expect(lines(cell).last).to_contain_text(word)
        expect(editor(cell)).to_be_focused()


def test_enter_starts_a_line_unless_a_suggestion_was_chosen(cell):
    keyboard = cell.page.keyboard
    expect(type_after(cell, "from airflow.sdk import ", "tas")).not_to_have_count(0)
    keyboard.press("Enter")
    expect(lines(cell)).to_have_text(["from airflow.sdk import tas", ""])

    options = type_after(cell, "from airflow.sdk import ", "Varia")
    expect(options).to_have_text(["Variable"])
    keyboard.press("ArrowDown")
    expect(editor(cell)).to_have_attribute("aria-activedescendant", options.get_attribute("id"))
    assert accessibility_faults(cell.page) == []
    keyboard.press("Enter")
    expect(lines(cell)).to_have_text(["from airflow.sdk import Variable"])


def test_escape_closes_the_list_and_tab_then_leaves(cell):
    expect(options := type_after(cell, "@task(", "re")).not_to_have_count(0)
    cell.page.keyboard.press("Escape")
    expect(options).to_have_count(0)
    cell.page.keyboard.press("Tab")
    expect(cell.get_by_role("button", name="Run", exact=True)).to_be_focused()


def test_nothing_is_suggested_in_other_code(cell):
    for code in (
        "print(",
        "# @task(",
        'x = "@task(',
        '"""\n@task(\n',
        "@task(retries=",
        "constructor(",
        "from os import ",
    ):
        options = type_after(cell, code, "re")
        cell.page.keyboard.press("Control+Space")
        cell.page.wait_for_timeout(250)  # The list would open after 100 ms.
        assert options.count() == 0, code


def test_a_load_error_is_marked_on_its_line_everywhere(page):
    show(page, PAGE)
    cell, exercise = page.locator("[data-cell]"), page.locator("[data-exercise]")
    for place in cell, exercise:
        write(place, MISSPELT)
        press(place, "Run")
        expect(place.locator(".ds-error-line")).to_contain_text("shedule")
    write(exercise, "x = 1\nfrom airflow.sdk import Dag")
    check(exercise)
    expect(exercise.locator(".ds-error-line")).to_have_text("from airflow.sdk import Dag")

    page.goto("playground/")
    write(playground := page.locator("article"), MISSPELT.replace("=None", "=None +"))  # It forgives unknown arguments.
    editor(playground).press("Control+Enter")
    expect(playground.locator(".ds-error-line")).to_contain_text("shedule")

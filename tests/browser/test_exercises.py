"""What surrounds a check: evidence, hints, the solution and the record."""

import pytest
from playwright.sync_api import expect

from dagschool.catalogue import load_exercise
from tests.browser.learner import accessibility_faults, answer, check, editor, press, run, saved, show, write

ONE_OF_EACH = (
    "repair-the-join",
    "run-health",
    "predict-failed-night",
    "predict-daily-dates",
    "why-no-log",
    "clear-the-least",
    "test-the-graph",
)


def open_exercise(page, exercise_id):
    show(page, f"::: exercise {exercise_id}")
    return page.locator("[data-exercise]"), load_exercise(exercise_id)


def wrong_answer(exercise):
    if exercise.kind == "choice":
        return [next(key for key in "abc" if key not in exercise.solution)]
    return exercise.wrong[0].answer


def test_a_wrong_dag_is_replayed_and_the_record_tells_how_it_was_solved(page):
    element, exercise = open_exercise(page, "repair-the-join")
    expect(check(element)).to_have_attribute("data-verdict", "fail")
    expect(element.get_by_role("status").locator("[data-belief]")).to_contain_text("A join runs")
    expect(element.locator('[data-task="publish"]')).to_have_attribute("data-state", "skipped")

    write(element, "x = 1\nx +")
    expect(element.locator("[data-verdict]")).to_contain_text("before your last change")
    expect(check(element)).to_have_attribute("data-verdict", "error")
    expect(element.locator(".ds-error-line")).to_have_text("x +")

    press(element, "Hint 1 of 3")
    expect(element.locator("[data-hint]")).to_have_count(1)
    expect(element.locator("[data-solution]")).to_have_count(0)
    write(element, exercise.solution)
    expect(check(element)).to_have_attribute("data-verdict", "pass")
    expect(element.locator("[data-solution]")).to_be_visible()
    press(element, "Hint 2 of 3")
    check(element)
    record = {"attempts": 3, "hints": 1, "solved": True, "solutionSeen": False, "beliefs": ["join-runs"]}
    assert saved(page, "exercises", exercise.id) == record


def test_a_solution_that_is_asked_for_is_seen_and_not_solved(page):
    element, exercise = open_exercise(page, "run-health")
    write(element, "SELECT 1")
    press(element, "Hint 1 of 3")
    press(element, "Show the solution")
    expect(element.locator("[data-solution]")).to_contain_text("success_pct")

    element, _ = open_exercise(page, "run-health")
    expect(element.locator("[data-status]")).to_contain_text("Solution seen")
    expect(element.locator("[data-hint]")).to_have_count(1)
    expect(editor(element)).to_have_text("SELECT 1")
    assert not saved(page, "exercises", exercise.id)["solved"]


def test_tests_are_run_on_the_correct_dag_and_checked_on_broken_ones(page):
    element, exercise = open_exercise(page, "test-the-function")
    expect(element).to_contain_text("def net_revenue(sales, returns)")
    write(element, exercise.solution.replace("== 65", "== 66"))
    expect(run(element)).to_contain_text("FAILED test_equal_amounts_all_count, line 9")
    write(element, exercise.solution.replace("[0, 9], [0]", "[9], []"))
    expect(check(element)).to_contain_text("where an amount of zero fails the task")
    write(element, exercise.solution)
    expect(check(element)).to_have_attribute("data-verdict", "pass")

    element, _ = open_exercise(page, "test-the-function")
    expect(editor(element)).to_contain_text("test_zero_is_allowed")


def test_a_wrong_query_gets_the_rows_that_expose_it(page):
    element, exercise = open_exercise(page, "run-health")
    write(element, exercise.solution.replace("100.0", "100"))
    expect(check(element)).to_have_attribute("data-verdict", "fail")
    expect(element.get_by_role("group", name="orchestrator_runs").locator("tbody tr")).to_have_count(3)
    expect(element.locator(".ds-versus [data-differs] mark")).to_have_count(2)


def test_a_wrong_prediction_shows_the_run_and_the_first_difference(page):
    element, exercise = open_exercise(page, "predict-failed-night")
    answer(element, "states", wrong_answer(exercise))
    expect(check(element)).to_contain_text("build_report ends upstream_failed, not failed")
    replay = element.locator("[data-diagram]").last
    expect(replay.locator('[data-task="build_report"]')).to_have_attribute("data-state", "upstream_failed")
    expect(replay).to_contain_text("you said failed")

    element, _ = open_exercise(page, "predict-failed-night")
    expect(element.locator('[data-task="build_report"]')).to_have_attribute("data-state", "failed")


@pytest.mark.parametrize(("scheme", "width"), [("dark", 360), ("light", 1280)])
def test_every_kind_is_accessible_with_its_verdict_and_help_open(new_page, scheme, width):
    page = new_page(color_scheme=scheme, viewport={"width": width, "height": 800}, reduced_motion="reduce")
    show(page, "\n\n".join(f"::: exercise {each}" for each in ONE_OF_EACH))
    for exercise in map(load_exercise, ONE_OF_EACH):
        element = page.locator(f'[data-exercise="{exercise.id}"]')
        answer(element, exercise.kind, wrong_answer(exercise))
        expect(check(element)).to_have_attribute("data-verdict", "fail")
        press(element, "Hint 1 of 3")
        press(element, "Show the solution")
    assert not accessibility_faults(page)

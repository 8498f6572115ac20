"""The drills, the diagnostic, the mock interview and the review, as a candidate uses them."""

import re

import pytest
from playwright.sync_api import expect

from dagschool.catalogue import load_exercise
from dagschool.drills import Name, for_page
from dagschool.drills.spacing import MINUTE
from tests.browser.learner import accessibility_faults, answer, check, editor, press, save, saved


def shown(page, other_than=None):
    """The drill on the page, and what Python makes of its name."""
    card = page.locator(f'[data-drill]:not([data-drill="{other_than}"])')
    return card, for_page(Name.read(card.get_attribute("data-drill")))


def solve(card, drill, rightly=True):
    kind, given = drill["exercise"]["kind"], drill["exercise"]["solution"]
    if kind == "choice":
        keys = [choice["key"] for choice in drill["exercise"]["question"]["choices"]]
        given = [key for key in keys if (key in given) == rightly][-1:]
    elif not rightly:
        flipped = {"run_state": "failed" if given.get("run_state") == "success" else "success"}
        given |= flipped if kind == "states" else {list(given)[-1]: "2020-01-01"}
    answer(card, kind, given)
    expect(check(card)).to_have_attribute("data-verdict", "pass" if rightly else "fail")


def test_a_mock_interview_is_finished_across_a_reload(page):
    page.goto("interview/mock/")
    press(page, "Start")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"4[45]:"))
    record = saved(page, "sittings", "mock")
    lesson_work = {"kind": "sql", "answer": "SELECT 'my own work'"}
    save(page, "answers", sql_id := record["questions"][3]["exercise"], lesson_work)

    for index, question in enumerate(record["questions"]):
        if "drill" in question:
            card, drill = page.locator(f'[data-drill="{question["drill"]}"]'), for_page(Name.read(question["drill"]))
            solve(card, drill, rightly=index != 4)
            if index == 4:
                solve(card, drill)  # too late to count
        else:
            card, exercise = page.locator("[data-asked]"), load_exercise(question["exercise"])
            expect(check(card)).not_to_have_attribute("data-verdict", "pass")
            answer(card, exercise.kind, exercise.solution)
            if exercise.kind == "sql":
                page.reload()
                expect(editor(card)).to_contain_text(exercise.solution.splitlines()[0])
                expect(page.get_by_role("button", name="Question 3: right")).to_be_visible()
            expect(check(card)).to_have_attribute("data-verdict", "pass")
        expect(card.get_by_role("button", name=re.compile("Hint|solution|model answer"))).to_have_count(0)
        press(page, "Next question" if index < 9 else "See the report")

    report = page.locator("[data-report]")
    expect(report).to_contain_text("9 of 10 right")
    expect(report.locator("[data-topic]").first).to_contain_text("Finding the root cause")
    expect(report.get_by_role("link", name="Upstream failed and skipped")).to_be_visible()
    assert saved(page, "sittings", "mock")["deadline"] == record["deadline"]
    assert (saved(page, "answers", sql_id), saved(page, "exercises", sql_id)) == (lesson_work, None)
    assert accessibility_faults(page) == []

    report.get_by_role("link", name="your review").click()
    expect(page.locator('[data-idea="root-cause"]')).to_have_attribute("data-status", "due")


def test_a_link_shares_a_drill_and_a_miss_comes_back_until_it_sticks(page):
    page.goto("interview/drills/#v1-join-runs-1-7")
    card, missed = shown(page)
    assert missed["name"] == "v1-join-runs-1-7"
    solve(card, missed, rightly=False)
    press(card, "Show the solution")
    expect(card.locator("[data-solution]")).to_contain_text("one skipped parent skips the join")
    press(page, "Pick the rule")
    card, drill = shown(page, other_than=missed["name"])
    assert (drill["kind"], page.url.partition("#")[2]) == ("rule", drill["name"])
    solve(card, drill)
    expect(page.locator("[data-tally]")).to_contain_text("1 of 2")
    assert accessibility_faults(page) == []

    page.evaluate("location.hash = 'v2-states-1-7'")
    expect(page.get_by_role("article").get_by_role("alert")).to_contain_text("newer Dagschool")

    page.get_by_role("article").get_by_role("link", name="your review").click()
    row = page.locator('[data-idea="join-runs"]')
    expect(row).to_have_attribute("data-status", "due")
    then = saved(page, "ideas", "join-runs")["missed"] - 1000 * MINUTE
    save(page, "ideas", "join-runs", {"missed": then, "right": [then, then + 10 * MINUTE]})
    expect(row).to_contain_text("2 of 3")
    press(page, "Start the review")
    card, again = shown(page)
    assert again["idea"]["id"] == "join-runs"
    assert again["exercise"]["question"]["dag"]["mermaid"] != missed["exercise"]["question"]["dag"]["mermaid"]
    solve(card, again)
    page.reload()
    expect(row).to_have_attribute("data-status", "learnt")


@pytest.mark.slow
def test_the_diagnostic_links_to_the_weak_spots_on_a_phone(new_page):
    page = new_page(viewport={"width": 360, "height": 740}, color_scheme="dark")
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto("interview/diagnostic/")
    press(page, "Start")
    card, drill = shown(page)
    solve(card, drill)
    assert accessibility_faults(page) == []
    press(page, "Next question")
    press(shown(page, other_than=drill["name"])[0], "I don't know")
    press(page, "Finish")
    expect(page.locator("[data-report]")).to_contain_text("1 of 10 right")
    assert accessibility_faults(page) == []
    assert saved(page, "ideas", "date-is-now")["right"] == []
    assert saved(page, "ideas", "join-runs") is None  # never asked

    press(page, "Question 3")
    solve(*shown(page))
    press(page, "Back to the report")
    expect(page.locator("[data-report]")).to_contain_text("1 of 10 right")
    page.locator("[data-report]").get_by_role("link", name="A run owns a time range").click()
    expect(page).to_have_url(re.compile("a-run-owns-a-time-range"))


@pytest.mark.slow
def test_the_clock_ends_the_interview_and_a_new_one_starts_clean(page):
    page.goto("interview/mock/")
    press(page, "Start")
    solve(*shown(page))
    record = saved(page, "sittings", "mock")
    save(page, "sittings", "mock", record | {"deadline": page.evaluate("Date.now()") + 1500})
    expect(page.locator("[data-report]")).to_contain_text("Time is up. 1 of 10 right")
    press(page, "No limit")
    press(page, "Start again with new questions")
    expect(page.get_by_role("button", name="Question 1: not answered")).to_be_visible()
    expect(page.get_by_role("timer")).to_have_count(0)
    assert saved(page, "answers", f"mock/{record['startedAt']}/0") is None


@pytest.mark.slow
def test_a_belief_named_in_a_lesson_comes_up_for_review(page):
    page.goto("lessons/task-states/upstream-failed-and-skipped/")
    card, exercise = page.locator('[data-exercise="why-no-log"]'), load_exercise("why-no-log")
    mistaken = next(choice for choice in exercise.check["choices"] if "belief" in choice)
    asked = exercise.for_page()["question"]["choices"]
    answer(card, "choice", [choice["key"] for choice in asked if choice["text"] == mistaken["text"]])
    check(card)
    page.goto("interview/review/")
    expect(page.locator(f'[data-idea="{mistaken["belief"]}"]')).to_have_attribute("data-status", "due")

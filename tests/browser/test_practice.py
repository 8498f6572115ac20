"""The drills, the diagnostic, the mock interview and the review, as a candidate uses them."""

import re

from playwright.sync_api import expect

from dagschool.catalogue import load_exercise
from dagschool.drills import Name, for_page
from dagschool.drills.review_schedule import MINUTE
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
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"(60|59):"))
    record = saved(page, "sittings", "mock")
    assert load_exercise(record["questions"][-1]["exercise"]).check["starter"] == ""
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
        press(page, "Next question" if index < 11 else "See the report")

    report = page.locator("[data-report]")
    expect(report).to_contain_text("11 of 12 right")
    expect(report.locator("[data-topic]").first).to_contain_text("Finding the root cause")
    expect(report.get_by_role("link", name="Upstream failed and skipped")).to_be_visible()
    assert saved(page, "sittings", "mock")["deadline"] == record["deadline"]
    assert (saved(page, "answers", sql_id), saved(page, "exercises", sql_id)) == (lesson_work, None)
    assert accessibility_faults(page) == []

    report.get_by_role("link", name="your review").click()
    expect(page.locator('[data-idea="root-cause"]')).to_have_attribute("data-status", "due")


def test_a_drill_on_several_dags_is_answered_on_the_page(page):
    for name in "v1-asset-events-3-5", "v1-waiting-for-a-dag-2-5":
        page.goto(f"interview/drills/#{name}")
        solve(page.locator(f'[data-drill="{name}"]'), for_page(Name.read(name)))


def test_a_drill_on_writing_dags_shows_its_code_and_no_graph(page):
    page.goto(f"interview/drills/#{(name := 'v1-ids-in-groups-2-5')}")
    expect(card := page.locator(f'[data-drill="{name}"]')).to_contain_text("with TaskGroup(")
    expect(card.locator("[data-diagram]")).to_have_count(0)
    solve(card, for_page(Name.read(name)))


def test_a_link_shares_a_drill_and_a_miss_comes_back_until_it_is_learnt(page):
    page.goto("interview/drills/#v1-join-runs-1-7")
    card, missed = shown(page)
    assert missed["name"] == "v1-join-runs-1-7"
    solution = missed["exercise"]["solution"]
    (join,) = [task_id for task_id in solution["tasks"] if task_id.startswith("check_")]
    flipped = {join: "skipped" if solution["tasks"][join] == "success" else "success"}
    answer(card, "states", solution | {"tasks": solution["tasks"] | flipped})
    check(card)
    press(card, "Show the solution")
    expect(card.locator("[data-solution]")).to_contain_text("one skipped upstream task skips the join")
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
    expect(page.locator("[data-report]")).to_contain_text("1 of 12 right")
    assert accessibility_faults(page) == []
    assert saved(page, "ideas", "date-is-now")["right"] == []
    assert saved(page, "ideas", "join-runs") is None  # never asked

    press(page, "Question 3")
    solve(*shown(page))
    press(page, "Back to the report")
    expect(page.locator("[data-report]")).to_contain_text("1 of 12 right")
    page.locator("[data-report]").get_by_role("link", name="A run owns a time range").click()
    expect(page).to_have_url(re.compile("a-run-owns-a-time-range"))


def test_the_clock_ends_the_interview_and_a_new_one_starts_clean(page):
    page.goto("interview/mock/")
    press(page, "Start")
    solve(*shown(page))
    record = saved(page, "sittings", "mock")
    save(page, "sittings", "mock", record | {"deadline": page.evaluate("Date.now()") + 1500})
    expect(page.locator("[data-report]")).to_contain_text("Time is up. 1 of 12 right")
    press(page, "No limit")
    page.once("dialog", lambda dialog: dialog.dismiss())
    press(page, "Start again with new questions")
    expect(page.locator("[data-report]")).to_be_visible()
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Start again with new questions")
    expect(page.get_by_role("button", name="Question 1: not answered")).to_be_visible()
    expect(page.get_by_role("timer")).to_have_count(0)
    assert saved(page, "answers", f"mock/{record['startedAt']}/0") is None


def test_a_belief_named_in_a_lesson_comes_up_for_review(page):
    page.goto("lessons/task-states/upstream-failed-and-skipped/")
    card, exercise = page.locator('[data-exercise="why-no-log"]'), load_exercise("why-no-log")
    mistaken = next(choice for choice in exercise.check["choices"] if "belief" in choice)
    asked = exercise.for_page()["question"]["choices"]
    answer(card, "choice", [choice["key"] for choice in asked if choice["text"] == mistaken["text"]])
    check(card)
    page.goto("interview/review/")
    expect(page.locator(f'[data-idea="{mistaken["belief"]}"]')).to_have_attribute("data-status", "due")


def open_saved(page, name, questions, **times):
    """Opens an assessment in the shape that release 0.1.0 stored."""
    page.goto(f"interview/{name}/")
    record = {"startedAt": 1, "deadline": None, "finishedAt": None, "place": 0, "questions": questions} | times
    save(page, "sittings", name, record)


def drill_question(name):
    return {"subject": Name.read(name).subject, "drill": name}


def test_an_answer_counts_if_the_candidate_moves_on_at_once_or_never_checks_it(page):
    sql = {"subject": "sql", "exercise": "latest-run"}
    open_saved(page, "mock", [drill_question("v1-join-runs-1-7"), drill_question("v1-date-is-now-1-7"), sql])
    card, first = shown(page)
    answer(card, "states", first["exercise"]["solution"])
    card.evaluate("""card => ["Check", "Next question"].forEach((name) =>
        [...card.querySelectorAll("button")].find((button) => button.textContent === name).click())""")
    expect(page.get_by_role("button", name="Question 1: right")).to_be_visible()
    card, second = shown(page, other_than=first["name"])
    answer(card, "dates", second["exercise"]["solution"])
    press(page, "Next question")
    answer(page.locator("[data-asked]"), "sql", load_exercise("latest-run").solution)
    press(page, "See the report")
    expect(page.locator("[data-report]")).to_contain_text("3 of 3 right")


def test_an_old_report_changes_no_review_and_claims_nothing_false(page):
    questions = [
        drill_question("v1-green-is-clean-1-7"),
        {"subject": "sql", "exercise": "latest-run", "result": "wrong"},
    ]
    open_saved(page, "mock", questions, deadline=1 + 45 * MINUTE, finishedAt=1 + 46 * MINUTE)
    report = page.locator("[data-report]")
    expect(report).to_contain_text("0 of 2 right, in 45 minutes")
    expect(report).not_to_contain_text("your review")
    save(page, "ideas", "green-is-clean", learnt := {"missed": 1, "right": [2, 20 * MINUTE, 900 * MINUTE]})
    press(page, "Question 1")
    card, drill = shown(page)
    solve(card, drill, rightly=False)
    expect(card.locator('[data-belief="green-is-clean"]')).to_be_visible()
    assert saved(page, "ideas", "green-is-clean") == learnt


def test_a_miss_names_its_own_idea_and_stays_a_miss_after_a_reload_and_back(page):
    page.goto("interview/drills/#v1-sensor-retries-2-5.")
    card, drill = shown(page)
    solution = drill["exercise"]["solution"]
    answer(card, "states", solution | {"tasks": solution["tasks"] | {"check_arrivals": "skipped"}})
    check(card)
    expect(card.locator('[data-result="wrong"]')).to_contain_text("The join after a branch")
    assert saved(page, "ideas", "sensor-retries") is None
    page.reload()
    solve(card, drill)
    expect(card.locator('[data-result="wrong"]')).to_be_visible()
    expect(page.get_by_role("article")).not_to_contain_text(re.compile("Solved|ight at the first check"))
    press(page, "Next drill")
    shown(page, other_than=drill["name"])
    page.go_back()
    expect(page.locator(f'[data-drill="{drill["name"]}"]')).to_be_visible()


def test_enter_checks_a_date(page):
    page.goto("interview/drills/#v1-dates-1-7")
    card, drill = shown(page)
    answer(card, "dates", drill["exercise"]["solution"])
    card.locator("input.ds-field").last.press("Enter")
    expect(card.locator('[data-result="right"]')).to_be_visible()


def test_the_review_skips_an_idea_and_counts_only_first_checks(page):
    page.goto("interview/review/")
    for missed, idea in enumerate(["root-cause", "green-is-clean"]):
        save(page, "ideas", idea, {"missed": missed, "right": []})
    expect(page.locator('[data-due="2"]')).to_be_visible()
    press(page, "Start the review")
    _, skipped = shown(page)
    press(page, "Skip")
    card, drill = shown(page, other_than=skipped["name"])
    assert (skipped["idea"]["id"], drill["idea"]["id"]) == ("root-cause", "green-is-clean")
    solve(card, drill)
    card.locator("input[type=radio]:not(:checked)").last.check()
    expect(check(card)).to_have_attribute("data-verdict", "fail")
    press(page, "Done")
    expect(page.locator('[data-idea="green-is-clean"]')).to_contain_text("1 of 3")
    expect(page.locator('[data-idea="root-cause"]')).to_have_attribute("data-status", "due")


def test_the_graph_beside_the_code_never_covers_the_explanation(page):
    page.goto("interview/drills/#v1-clear-revives-1-112612723")
    card, _ = shown(page)
    press(card, "I don't know")
    press(card, "Show the solution")
    card.locator("[data-result]").scroll_into_view_if_needed()
    graph, code = card.locator(".picture").first.bounding_box(), card.locator(".ds-editor").first.bounding_box()
    assert graph["x"] > code["x"] + 100
    assert graph["y"] + graph["height"] <= card.locator("[data-solution]").bounding_box()["y"]

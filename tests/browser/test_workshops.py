import csv
import json
import re

import pytest
from playwright.sync_api import expect

from dagschool.workshop.codes import encode, find_codes
from dagschool.workshop.report import Report, Work
from dagschool_tools.pages.course import lessons
from dagschool_tools.workshops.agenda import Slot
from tests.browser.learner import accessibility_faults, answer, check, editor, press, run, save, saved, write

LESSON = "lessons/task-states/upstream-failed-and-skipped/"
STUCK = {"attempts": 3, "hints": 1, "solved": False, "solutionSeen": False, "beliefs": ["rule-name"]}


def kept(page):
    """All that is stored, but for the place last read."""
    return {key: text for key, text in page.evaluate("({...localStorage})").items() if "/places/" not in key}


def chat(count):
    """Every third learner is stuck on the join. The layouts are Zoom's, Teams', Slack's, Meet's and Discord's."""
    headings = ["10:15:32 From {} to Everyone:", "[10:15] {}", "{}  [10:15 AM]", "{}\n10:15", "{} — Today at 10:15"]
    for number in range(count):
        work = Work(True, attempts=1) if number % 3 else Work(attempts=2, beliefs=frozenset({"rule-name"}))
        name = "=1+<b>1</b>" if number == 0 else f"Learner {number}"
        code = encode(Report(number, 1, {"repair-the-join": work, "why-no-log": Work(True, attempts=1)}, name))
        yield f"{headings[number % 5].format(name)}\nhere is mine: `{code[:20].lower()}\n{code[20:]}`\nthanks!"


def test_thirty_codes_are_tallied_and_one_of_them_is_copied_as_over_plain_http(page):
    page.add_init_script("delete Navigator.prototype.clipboard")
    page.goto("workshops/")
    log = page.get_by_label("Chat log")

    def copy_code():
        press(page, "Copy my result code")
        expect(page.locator(".ds-result-code [role=status]")).to_contain_text(re.compile("Copied|Here is"))
        press(page, "Copy my result code")  # Python may have taken longer to start than a browser lets a click count.
        expect(page.locator(".ds-result-code [role=status]")).to_contain_text("Copied")
        return page.get_by_label("Your result code").input_value()

    early = copy_code()
    save(page, "exercises", "repair-the-join", STUCK)
    save(page, "exercises", "mock/1", STUCK)
    expect(page.get_by_label("Your result code")).to_have_count(0)
    page.get_by_label("Your name").fill("Ada")
    late = copy_code()
    page.locator("article").get_by_role("link", name="tally").click()
    log.press("ControlOrMeta+v")
    expect(log).to_have_value(late)
    assert next(find_codes(late)).report.exercises == {"repair-the-join": Work(False, False, 3, 1, {"rule-name"})}

    log.fill(
        "\r\n".join(
            [f"\ufeffAda: {early}", *chat(29), f"Ben Cut 10:20\n{encode(Report(77, 1, {}))[:-4]}", f"Ada 10:21\n{late}"]
        )
    )
    expect(page.locator(".ds-tally [role=status]")).to_have_text(
        "30 learners, from 31 codes. 1 code could not be read."
    )
    expect(page.locator("[data-unread]")).to_contain_text("damaged or cut short")
    worst = page.locator("[data-tally]").first
    expect(worst).to_contain_text("11 stuck, 19 solved, 0 not started")
    expect(worst).to_contain_text("Ada (3 checks, 1 hint) · =1+<b>1</b> (2 checks) · Learner 3 (2 checks)")
    expect(page.locator("[data-belief=rule-name]")).to_contain_text("11 of 30")
    with page.expect_download() as download:
        press(page, "Export CSV")
    assert download.value.path().read_bytes().startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert len(rows) == 59
    assert {row["Learner"] for row in rows} == {"Ada", "'=1+<b>1</b>", *(f"Learner {n}" for n in range(1, 29))}
    page.set_viewport_size({"width": 360, "height": 700})
    assert not accessibility_faults(page)

    page.goto("progress/")
    expect(page.get_by_label("Your name")).to_have_value("Ada")
    page.go_back()
    expect(page.locator(".ds-tally [role=status]")).to_contain_text("30 learners")


def test_what_is_typed_in_the_presenter_view_is_kept_until_it_is_cleared(page):
    page.goto(f"{LESSON}?present#exercise-archive-survives")
    exercise = page.locator("[data-exercise=archive-survives]")
    write(exercise, "mine = 1")
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    press(page, "Go back to it")
    expect(editor(exercise)).to_have_text("mine = 1")
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Clear answers")
    expect(editor(exercise)).to_contain_text("airflow")


def test_a_clicker_turns_the_step_after_a_choice_or_the_section_list_was_used(page):
    page.goto(f"{LESSON}?present#exercise-why-no-log")
    question, section = page.locator("[data-exercise=why-no-log]"), page.get_by_label("Section")
    step = page.locator(".ds-presenter-bar [role=status]")
    question.locator("input[value=b]").check()
    before = step.inner_text()
    page.keyboard.press("ArrowRight")
    expect(step).not_to_have_text(before)
    expect(question.locator("input:checked")).to_have_value("b")

    section.focus()
    section.select_option(index=1)
    expect(step).to_contain_text("Step 2 of")
    page.keyboard.press("ArrowRight")
    expect(step).to_contain_text("Step 3 of")
    expect(section).to_have_value("1")


def test_choices_have_letters_in_a_lesson(page):
    page.goto(LESSON)
    choice = page.locator("[data-exercise=why-no-log] .ds-choice label > span").first
    assert "lower-alpha" in choice.evaluate("span => getComputedStyle(span, '::before').content")


def test_a_lesson_is_presented_without_its_answers_and_the_presenters_own_work_is_untouched(page):
    page.goto(LESSON)
    question, cell = page.locator("[data-exercise=why-no-log]"), page.locator("[data-cell]").first
    save(page, "switches", "instructor", True)
    answer(question, "choice", ["a"])
    own_verdict = check(question).inner_text()
    write(cell, "print('my own edit')")
    before = kept(page)
    page.evaluate("scrollTo(0, 0)")
    press(page, "Present")
    headings = page.locator(".ds-slides :is(h1, h2):visible")

    page.keyboard.press("ArrowRight")
    expect(headings).to_have_text(["What upstream_failed means¶"])
    expect(page.locator("[data-exercise=predict-failed-night] [data-task]").first).to_be_visible()
    expect(page.get_by_text("spreads only downstream")).to_be_hidden()
    expect(page.get_by_text("Vote first")).to_be_hidden()
    page.keyboard.press("n")
    expect(page.get_by_text("Vote first")).to_be_visible()
    assert page.evaluate("parseFloat(getComputedStyle(document.querySelector('.ds-slides')).fontSize)") > 24

    # A diagram and an editor keep their keys, and a clicker's full stop does not turn the page.
    step = page.url
    page.locator("[data-task=pull_sales]").first.focus()
    for key in ("ArrowRight", "ArrowLeft", "ArrowRight", "Escape", "."):
        page.keyboard.press(key)
    assert page.url == step
    page.keyboard.press("PageDown")
    assert page.url == step and page.evaluate("scrollY") > 0  # A clicker scrolls to a step's end before it goes on.
    for _ in range(10):
        if cell.is_visible():
            break
        page.keyboard.press("PageDown")
    expect(editor(cell)).to_contain_text("def daily_report")
    step = page.url
    write(cell, "print('live')")
    for key in ("PageUp", "PageDown", "ArrowLeft", "n", "Backspace"):
        page.keyboard.press(key)
    assert page.url == step
    expect(run(cell)).to_contain_text("live")

    page.get_by_label("Section").select_option(label="Find the task that failed")
    expect(question.locator(":checked, [data-verdict], [data-status]")).to_have_count(0)
    answer(question, "choice", ["d"])  # Its verdict names a belief, which must not enter the presenter's review.
    check(question)
    page.keyboard.press("Escape")
    expect(question.locator("[data-verdict]")).to_have_text(own_verdict, use_inner_text=True)
    expect(editor(cell)).to_have_text("print('my own edit')")
    assert kept(page) == before and "present" not in page.url


def test_the_presenter_view_outlasts_a_reload_and_goes_on_to_the_next_lesson(page):
    page.goto(f"{LESSON}?present#exercise-why-no-log")
    question = page.locator("[data-exercise=why-no-log]")
    save(page, "answers", "why-no-log", {"kind": "choice", "answer": ["a"]})
    answer(question, "choice", ["b"])
    page.keyboard.press("ArrowRight")
    page.reload()
    expect(question.locator("input:checked")).to_have_value("b")
    expect(page.get_by_text("The metadata database shows the same thing")).to_be_visible()
    assert not accessibility_faults(page)

    for _ in range(40):
        page.keyboard.press("ArrowRight")
    page.get_by_role("link", name="Next lesson").click()
    expect(page.locator(".ds-slides h1")).to_contain_text("Retries and idempotency")
    press(page, "Leave")
    expect(page.locator("[data-exercise]").first.get_by_role("button", name="Check")).to_be_visible()
    assert saved(page, "answers", "why-no-log")["answer"] == ["a"]


def test_a_handout_prints_its_diagrams_and_a_key_shows_only_to_an_instructor(new_page):
    page = new_page(color_scheme="dark", viewport={"width": 360, "height": 700})
    page.goto("workshops/90-minutes/handout/")
    question = page.locator("#predict-failed-night")
    page.evaluate("() => { window.print = () => (window.printed = document.querySelectorAll('.graph svg').length) }")
    press(page, "Print")
    assert page.wait_for_function("window.printed").json_value() == page.locator("[data-blank]").count()
    expect(question.locator("[data-task][data-state=none]")).to_have_count(4)
    assert not accessibility_faults(page)
    page.emulate_media(media="print")
    expect(question).to_have_css("color", "rgb(27, 40, 48)")
    expect(page.get_by_role("button", name="Print")).to_be_hidden()
    page.emulate_media(media="screen")

    page.goto("workshops/90-minutes/key/")
    expect(question).to_be_hidden()
    page.get_by_label("Show notes for instructors").check()
    expect(question.locator("[data-task=send_report]")).to_have_attribute("data-state", "upstream_failed")


def test_no_note_or_key_can_be_found_by_search(site):
    index = json.loads((site / "search/search_index.json").read_bytes())["docs"]
    text = " ".join(re.sub("<[^>]+>", "", each["text"]) for each in index)
    notes = [note.text for lesson in lessons() for note in Slot("", 0, 0, lesson=lesson).notes]
    assert "spreads only downstream" in text
    assert [note for note in notes if " ".join(note.replace("`", "").split()[:8]) in text] == []
    assert "Wrong answers to expect:" not in text
    assert not [each for each in index if re.match("workshops/.*/(key|handout)/", each["location"])]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_workshop_page_and_presented_lesson_is_accessible_on_a_phone(new_page, scheme):
    page = new_page(color_scheme=scheme, viewport={"width": 360, "height": 700})
    page.goto("workshops/")
    save(page, "switches", "instructor", True)
    for path in ("", "whole-day/", "whole-day/handout/", "whole-day/key/", "result-codes/", f"../{LESSON}?present"):
        page.goto(f"workshops/{path}")
        expect(page.locator("[data-component]:empty, .graph-waiting:visible")).to_have_count(0)
        assert (path, accessibility_faults(page)) == (path, [])


def test_a_printed_race_names_every_outcome(page):
    page.goto("lessons/task-states/upstream-failed-and-skipped/")
    outcomes = page.locator("[data-outcomes] .outcome")
    page.locator('[data-exercise="skip-meets-failure"]').scroll_into_view_if_needed()
    expect(outcomes).to_have_count(2)
    page.emulate_media(media="print")
    for outcome in outcomes.all():
        expect(outcome).to_be_visible()

"""Progress across pages, tabs, files and failing storage."""

import json

import pytest
from playwright.sync_api import expect

from dagschool.catalogue import load_exercise
from dagschool_tools.pages.course import lessons
from tests.browser.learner import accessibility_faults, answer, check, editor, press, save, saved, show, write

SOLVED = {"attempts": 1, "hints": 0, "solved": True, "solutionSeen": False, "beliefs": []}
TWO_CELLS = "```python cell\none\n```\n\n```python cell\ntwo\n```"
BLOCKED = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('No.', 'SecurityError') }})"
BACKDATE = """
for (const [key, text] of Object.entries(localStorage)) {
  if (key.startsWith("dagschool/1/")) localStorage[key] = JSON.stringify({ ...JSON.parse(text), at: 0 })
}"""
FILL_UP = """
for (let size = 2 ** 22, key = 0; size >= 1; ) {
  try { localStorage.setItem(key++, "x".repeat(size)) } catch { size /= 2 }
}"""


def export(page, button="Export"):
    with page.expect_download() as download:
        press(page, button)
    return download.value.path().read_text(encoding="utf-8")


def import_file(page, text):
    with page.expect_file_chooser() as chooser:
        press(page, "Import")
    chooser.value.set_files({"name": "progress.json", "mimeType": "application/json", "buffer": text.encode()})
    return page.locator("[data-component=progress-transfer]").get_by_role("status")


def everything_stored(page):
    return page.evaluate("Object.entries(localStorage).filter(([key]) => key.startsWith('dagschool')).sort()")


def test_ticks_the_overview_and_continue_follow_the_learner(page):
    lesson, following, *_ = lessons()
    first, *others = lesson.exercises
    page.goto(f"lessons/{lesson.id}/")
    tick = page.locator(".md-nav--primary a.md-nav__link--active .ds-tick")
    save(page, "exercises", first, SOLVED)
    expect(tick).to_have_text(f"1/{len(lesson.exercises)}")
    heading = page.locator("article h2").nth(1)
    heading.evaluate("heading => heading.scrollIntoView()")
    place = heading.get_attribute("id")
    page.wait_for_function(
        "([key, place]) => JSON.parse(localStorage[key]).value === place",
        arg=[f"dagschool/1/places/{lesson.id}", place],
    )

    page.goto("progress/")
    expect(page.locator(".ds-lead")).to_contain_text("1 of")
    assert not accessibility_faults(page)
    page.get_by_role("link", name=f"Continue: {lesson.title}").click()
    expect(page.locator(f'[id="{place}"]')).to_be_in_viewport()
    for exercise_id in others:
        save(page, "exercises", exercise_id, SOLVED)
    expect(tick).to_have_accessible_name("done")
    page.goto("progress/")
    expect(page.get_by_role("link", name=f"Continue: {following.title}")).to_be_visible()


def test_two_tabs_lose_nothing(page):
    other = page.context.new_page()
    show(page, TWO_CELLS)
    show(other, TWO_CELLS)
    write(page.locator("[data-cell]").first, "from the first tab")
    write(other.locator("[data-cell]").last, "from the second tab")
    expect(editor(other).first).to_have_text("from the first tab")
    editor(other).first.press("End")
    other.keyboard.type(", and more")
    show(page, TWO_CELLS)
    expect(editor(page)).to_have_text(["from the first tab, and more", "from the second tab"])


def test_undo_takes_back_only_this_tabs_own_edits(page):
    other = page.context.new_page()
    show(page, TWO_CELLS)
    show(other, TWO_CELLS)
    write(other.locator("[data-cell]").first, "an old try")
    expect(editor(page).first).to_have_text("an old try")
    write(page.locator("[data-cell]").first, "the answer")
    expect(editor(other).first).to_have_text("the answer")
    editor(other).first.press("End")
    other.keyboard.insert_text(" and more")
    for _ in range(3):
        other.keyboard.press("ControlOrMeta+z")
    expect(editor(other).first).to_have_text("the answer")
    press(other.locator("[data-cell]").first, "Reset")
    editor(other).first.press("ControlOrMeta+z")
    expect(editor(other).first).to_have_text("the answer")


def test_a_second_import_keeps_the_undo_and_a_pass_without_the_solution(page):
    page.goto("progress/")
    save(page, "edits", "page#cell", "theirs")
    save(page, "exercises", "one", SOLVED | {"solved": False, "solutionSeen": True})
    text = export(page)
    save(page, "edits", "page#cell", "mine")
    save(page, "exercises", "one", SOLVED)
    import_file(page, text)
    tick = page.get_by_role("checkbox", name="Your edit")
    tick.check()
    expect(import_file(page, "nonsense")).to_contain_text("Nothing was changed")
    expect(import_file(page, text)).to_contain_text("Imported")
    tick.uncheck()
    assert saved(page, "edits", "page#cell") == "mine"
    assert saved(page, "exercises", "one") == SOLVED


def test_an_export_comes_back_after_a_reset_and_adds_to_newer_work(page):
    page.goto("progress/")
    save(page, "exercises", "old", SOLVED)
    save(page, "edits", "page#cell", "print('né 😀')")
    text = export(page)
    page.once("dialog", lambda dialog: dialog.dismiss())
    press(page, "Reset")
    assert everything_stored(page)
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Reset")
    assert not everything_stored(page)

    save(page, "exercises", "old", SOLVED | {"solved": False, "hints": 2})
    save(page, "exercises", "new", SOLVED)
    expect(import_file(page, "\ufeff" + text.replace("\n", "\r\n"))).to_contain_text("Imported")
    assert saved(page, "exercises", "old") == SOLVED | {"hints": 2}
    assert saved(page, "exercises", "new") == SOLVED
    assert saved(page, "edits", "page#cell") == "print('né 😀')"


def test_an_import_writes_over_no_text_until_asked(page):
    def work_on(text):
        save(page, "edits", "page#cell", text)
        save(page, "answers", "run-health", {"kind": "sql", "answer": text})
        save(page, "playground", "draft", {"source": text, "scenario": {}})

    def texts():
        answer, draft = saved(page, "answers", "run-health"), saved(page, "playground", "draft")
        return [saved(page, "edits", "page#cell"), answer["answer"], draft["source"]]

    page.goto("progress/")
    work_on("theirs")
    text = export(page)
    work_on("mine")
    page.evaluate(BACKDATE)  # So that the file's are the newer.
    expect(import_file(page, text)).to_contain_text("in 2 places, where yours was kept")
    assert texts() == ["mine", "mine", "mine"]
    assert not accessibility_faults(page)
    press(page, "Tick all that are newer in the file")
    assert texts() == ["theirs", "theirs", "mine"]
    page.get_by_role("checkbox", name=load_exercise("run-health").title).uncheck()
    assert texts() == ["theirs", "mine", "mine"]

    expect(import_file(page, text)).to_contain_text("in 1 place,")
    page.goto("playground/")
    page.get_by_text("Your other work (1)").click()
    page.get_by_role("button", name="Open", exact=True).click()
    expect(editor(page)).to_have_text("theirs")


def test_a_bad_import_is_refused_and_changes_nothing(page):
    page.goto("progress/")
    save(page, "exercises", "theirs", SOLVED)
    text = export(page)
    page.evaluate("localStorage.clear()")
    save(page, "exercises", "mine", SOLVED)
    before = everything_stored(page)
    for bad, reason in [
        (text[:-20], "damaged"),
        (json.dumps(json.loads(text) | {"version": 2}), "newer Dagschool"),
        (text.replace("theirs", "others"), "damaged"),
        ("task_id,state", "not a Dagschool progress file"),
    ]:
        expect(import_file(page, bad)).to_contain_text(reason)
        assert everything_stored(page) == before


@pytest.mark.parametrize(("trouble", "script"), [("blocked", BLOCKED), ("full", FILL_UP)], ids=["blocked", "full"])
def test_without_storage_the_page_says_so_and_still_works(page, trouble, script):
    page.add_init_script(script)
    show(page, "::: exercise why-no-log")
    element = page.locator("[data-exercise]")
    answer(element, "choice", load_exercise("why-no-log").solution)
    expect(check(element)).to_have_attribute("data-verdict", "pass")
    expect(element.locator("[data-status]")).to_contain_text("Solved")
    expect(page.locator("[data-storage]")).to_have_attribute("data-storage", trouble)
    assert '"solved": true' in export(page, "Save to a file")


def test_notes_for_instructors_show_only_when_switched_on(page):
    show(page, "::: progress instructor\n\n!!! instructor\n    Ask the room.")
    expect(page.get_by_text("Ask the room.")).to_be_hidden()
    page.get_by_label("Show notes for instructors").check()
    expect(page.get_by_text("Ask the room.")).to_be_visible()

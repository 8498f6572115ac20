"""The course without a mouse. Every key press must leave the focus on something that shows it, in the window."""

import pytest
from playwright.sync_api import expect

from dagschool.catalogue import load_exercise
from tests.browser.learner import editor, show

FOCUS_FAULT = """async () => {
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const focused = document.activeElement;
  if (focused === document.body) return "The focus is lost.";
  const ring = focused.matches(".cm-content")
    ? getComputedStyle(focused.closest(".cm-editor"), "::after").borderStyle
    : getComputedStyle(focused).outlineStyle;
  const { top, bottom, left, right } = focused.getBoundingClientRect();
  const inSight = bottom > 0 && top < innerHeight && right > 0 && left < innerWidth;
  return ring === "none" || !inSight ? `The focus cannot be seen on ${focused.outerHTML.slice(0, 200)}` : null;
}"""
MAX_TABS = 60


def key(page, name):
    page.keyboard.press(name)
    assert page.evaluate(FOCUS_FAULT) is None


def tab_to(target):
    is_behind = "el => el.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING"
    direction = "Shift+Tab" if target.evaluate(is_behind) else "Tab"
    for _ in range(MAX_TABS):
        if target.evaluate("el => el === document.activeElement"):
            return
        key(target.page, direction)
    pytest.fail(f"Tab never reaches {target}")


def use(target, name="Enter"):
    tab_to(target)
    key(target.page, name)


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def type_code(card, exercise):
    use(editor(card), "ControlOrMeta+a")
    card.page.keyboard.insert_text(exercise.solution)
    use(button(card, "Reset"))
    use(button(card, "Undo"))


def mark_states(card, exercise):
    for task_id, state in exercise.solution["tasks"].items():
        use(button(card, state))
        use(card.locator(f'[data-task="{task_id}"]'), "Space")
    pick_radio(card, exercise.solution["run_state"])


def pick_radio(card, value):
    use(card.get_by_role("radio").first, "Space")
    for _ in range(card.get_by_role("radio").count()):
        if not card.locator(f'[value="{value}"]').is_checked():
            key(card.page, "ArrowDown")


def type_dates(card, exercise):
    for name, text in exercise.solution.items():
        tab_to(card.locator(f'input[name="{name}"]'))
        card.page.keyboard.type(text)


def recover(card, _):
    """The grid is one stop for Tab, and the arrow keys move within it."""
    for day, action in [("2026-03-02", "Mark success"), ("2026-03-03", "Clear with downstream")]:
        tab_to(card.locator('.run-grid [tabindex="0"]'))
        place = "el => [el.closest('tr').rowIndex, el.closest('td').cellIndex]"
        row, column = card.locator(":focus").evaluate(place)
        to_row, to_column = card.locator(f'[data-run*="{day}"][data-row="pay_supplier"]').evaluate(place)
        for arrow in ["ArrowDown"] * (to_row - row) + ["ArrowRight"] * (to_column - column):
            key(card.page, arrow)
        key(card.page, "Enter")
        use(button(card, action))
        expect(card.locator(".answered")).to_have_attribute("aria-busy", "false")


SOLVERS = {
    "predict-failed-night": mark_states,
    "why-no-log": lambda card, exercise: pick_radio(card, *exercise.solution),
    "predict-plain-cron": type_dates,
    "archive-survives": type_code,
    "flaky-tasks": type_code,
    "mark-or-clear": recover,
}


def test_an_exercise_of_each_kind_is_solved_and_its_verdict_announced(new_page):
    page = new_page(reduced_motion="reduce")
    show(page, "# Keys\n\n" + "\n\n".join(f"::: exercise {each}" for each in SOLVERS))
    expect(button(page, "Check")).to_have_count(len(SOLVERS))
    expect(page.locator(".graph-waiting")).to_have_count(0)
    exercises = [load_exercise(each) for each in SOLVERS]
    assert {each.kind for each in exercises} == {"dag", "sql", "states", "dates", "choice", "clear"}
    for exercise in exercises:
        card = page.locator(f'[data-exercise="{exercise.id}"]')
        SOLVERS[exercise.id](card, exercise)
        use(button(card, "Check"))
        expect(card.get_by_role("status").locator("[data-verdict]")).to_have_attribute("data-verdict", "pass")
        expect(button(card, "Check")).to_be_focused()
        expect(card.locator(".graph-waiting")).to_have_count(0)
        expect(card.get_by_role("region").first).to_have_accessible_name(exercise.title)
    expect(page.get_by_role("radio", checked=True)).to_have_count(2)  # Each exercise's radios are a group of their own.


def test_a_diagram_is_stepped_questioned_and_read_as_text_and_does_not_play_by_itself(new_page):
    page = new_page(reduced_motion="reduce")
    page.goto("")
    figure = page.locator(".picture")
    report = figure.locator('[data-task="send_report"]')
    use(figure.locator('[data-task="pull_returns"]'))
    assert report.get_attribute("data-state") == "upstream_failed"  # At once: the run was not played.

    use(figure.get_by_role("slider"), "Home")
    expect(report).to_have_attribute("data-state", "none")
    use(button(figure, "Step forward"))
    expect(figure.locator('[aria-live="polite"]')).to_contain_text("pull_sales")
    use(figure.get_by_role("slider"), "End")

    use(button(figure, "Ask why"))
    use(figure.locator('[data-task="build_report"]'), "ArrowRight")
    expect(report).to_have_accessible_description("Downstream of build_report")
    key(page, "Enter")
    use(figure.locator('[data-why="send_report"]').get_by_role("button", name="pull_returns"))
    use(button(figure.locator('[data-why="pull_returns"]'), "Close"))
    expect(figure.locator('[data-task="pull_returns"]')).to_be_focused()

    key(page, "n")  # Material's own shortcut for the next page.
    use(figure.locator("summary"))
    expect(figure.get_by_role("list", name="Tasks")).to_contain_text("send_report is downstream of build_report")


def test_the_menu_of_a_narrow_window_opens_leads_to_a_lesson_and_closes(new_page):
    page = new_page(viewport={"width": 800, "height": 700}, reduced_motion="reduce")
    page.goto("progress/")
    menu = page.locator(".md-nav--primary")
    use(button(page, "Menu"))
    key(page, "Escape")
    expect(button(page, "Menu")).to_be_focused()
    key(page, "Space")
    use(menu.locator("label.md-nav__link", has_text="Lessons"))
    use(menu.locator("label.md-nav__link", has_text="Task states"))
    use(menu.locator("label.md-nav__title", has_text="Task states"))  # Back.
    use(menu.locator("label.md-nav__link", has_text="Task states"))
    tab_to(menu.get_by_role("link", name="Retries and idempotency"))
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_contain_text("Retries and idempotency")
    expect(menu.get_by_role("link")).to_have_count(0)

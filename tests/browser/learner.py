"""What a learner does in a page."""

import json
from pathlib import Path

from markdown import markdown

from dagschool_tools.pages.extension import LessonExtension

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"

# In the page, as Playwright's scrolling, frame-by-frame waiting and polling add up to minutes over a whole course.
PRESS_AND_WAIT = """async (within, [name, awaited]) => {
  const until = (find) => new Promise((resolve, reject) => {
    const look = () => find() && (observer.disconnect(), resolve(find()));
    const observer = new MutationObserver(look);
    observer.observe(within, { subtree: true, childList: true, attributes: true });
    setTimeout(() => reject(new Error(`${name} gave no ${awaited}`)), 40_000);
    look();
  });
  (await until(() => [...within.querySelectorAll("button")].find((each) => each.textContent === name))).click();
  await new Promise((drawn) => setTimeout(drawn));
  await until(() => within.querySelector(awaited));
}"""
RUN_AXE = """async (options) => {
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  // Text that is half faded in would lack contrast.
  const fades = document.getAnimations().filter((each) => each instanceof CSSTransition);
  await Promise.allSettled(fades.map((each) => each.finished));
  return (await axe.run(options)).violations;
}"""


def show(page, text):
    """Puts Markdown in a page of the built site, as instant navigation would."""
    page.goto("progress/")
    page.evaluate(
        "html => { document.querySelector('article').innerHTML = html; document$.next(document) }",
        markdown(text, extensions=["admonition", LessonExtension()]),
    )


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def editor(within):
    return within.locator(".cm-content[contenteditable=true]")


def write(within, code):
    editor(within).press("ControlOrMeta+a")
    within.page.keyboard.insert_text(code)


def run(cell):
    """Presses Run, and gives the output once it has come."""
    cell.evaluate(PRESS_AND_WAIT, ["Run", '[data-output][aria-busy="false"]'])
    return cell.locator("[data-output]")


def check(exercise):
    """Presses Check, and gives the verdict once it has come."""
    exercise.evaluate(PRESS_AND_WAIT, ["Check", "[data-verdict]:not([data-stale])"])
    return exercise.locator("[data-verdict]")


def answer(exercise, kind, given):
    """Enters an answer in the shape that the checker takes."""
    if kind in ("dag", "sql", "tests"):
        write(exercise, given)
    elif kind == "dates":
        for key, text in given.items():
            exercise.locator(f'input[name="{key}"]').fill(text)
    elif kind == "choice":
        for key in given:
            exercise.locator(f'input[value="{key}"]').dispatch_event("click")
    elif kind == "states":
        _mark_states(exercise, given)
    else:
        # The grid's own tests press its buttons. Here the steps arrive as they would from another tab.
        save(exercise.page, "answers", exercise.get_attribute("data-exercise"), {"kind": kind, "answer": given})


def _mark_states(exercise, given):
    marker = exercise.locator("[data-diagram]").first
    for state in sorted(set(given["tasks"].values()) - {"none"}):
        marker.locator(f'button:has([data-tone="{state}"])').dispatch_event("click")
        for task_id in (task_id for task_id, its in given["tasks"].items() if its == state):
            marker.locator(f'[data-task="{task_id}"]:not([data-state="{state}"])').dispatch_event("click")
    exercise.locator(f'input[type=radio][value="{given["run_state"]}"]').dispatch_event("click")


def save(page, collection, record_id, value):
    page.evaluate(
        "([key, text]) => { localStorage.setItem(key, text); dispatchEvent(new StorageEvent('storage', {key})) }",
        [
            f"dagschool/1/{collection}/{record_id}",
            json.dumps({"collection": collection, "id": record_id, "at": 1, "value": value}),
        ],
    )


def saved(page, collection, record_id):
    text = page.evaluate("key => localStorage.getItem(key)", f"dagschool/1/{collection}/{record_id}")
    return text and json.loads(text)["value"]


def accessibility_faults(page, *more_tags):
    """What axe finds against WCAG 2.2 AA, and whether the page is wider than its window."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", *more_tags]
    options = {"runOnly": tags, "resultTypes": ["violations"]}
    violations = page.evaluate(RUN_AXE, options)
    faults = [f"{each['id']}: {' '.join(node['html'].split())[:200]}" for each in violations for node in each["nodes"]]
    overflows = page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")
    return faults + ["The page overflows."] * overflows

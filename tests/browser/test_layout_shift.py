"""Nothing that the reader can see moves as a page's blocks mount, however late the scripts and Python come."""

import pytest

from tests.browser.test_every_page import PHONE, WIDE, paths_in_sitemap

LESSON = "lessons/task-states/a-tasks-life/"
EACH_KIND = ["", LESSON, "progress/", "reference/states/"]
WATCH = """
window.moved = [];
new PerformanceObserver((list) => {
  for (const { node, previousRect, currentRect } of list.getEntries().flatMap((shift) => shift.sources)) {
    // Material scrolls its sidebars along with the page.
    if (node?.closest?.(".md-sidebar")) continue;
    moved.push(`${node?.outerHTML?.slice(0, 60)} from ${previousRect.y} to ${currentRect.y}`);
  }
}).observe({ type: "layout-shift" });
window.painted = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
WebAssembly.compileStreaming = () => new Promise(() => {}); // Python never starts, so blocks out of sight wait.
"""
READ_TO_THE_END = """async () => {
  for (let top = 0; top < document.body.scrollHeight; top += innerHeight / 3) {
    scrollBy(0, innerHeight / 3);
    await painted();
  }
  return moved;
}"""
ALL_MOUNTED = '[...document.querySelectorAll("[data-component]")].every((each) => each.__k)'


def open_slowly(new_page, path, size):
    """The page is painted before its script comes."""
    page, scripts = new_page(viewport=size), []
    page.add_init_script(WATCH)
    page.route("**/dagschool/main-*.js", lambda route: scripts.append(route))
    page.goto(path, wait_until="commit")
    page.wait_for_selector("#ds-site", state="attached")
    page.evaluate("painted().then(() => { moved.length = 0 })")  # The page's own HTML may have come in parts.
    scripts[0].continue_()
    page.wait_for_load_state()
    return page


def moved_on(new_page, path, size):
    page = open_slowly(new_page, path, size)
    moved = page.evaluate(READ_TO_THE_END)
    page.context.close()
    return moved


@pytest.mark.parametrize("size", [WIDE, PHONE], ids=["wide", "phone"])
def test_nothing_moves_as_blocks_mount(new_page, size):
    assert {path: moved for path in EACH_KIND if (moved := moved_on(new_page, path, size))} == {}


@pytest.mark.slow
@pytest.mark.parametrize("size", [WIDE, PHONE], ids=["wide", "phone"])
def test_nothing_moves_on_any_lesson(new_page, site, size):
    lessons = [path for path in paths_in_sitemap(site) if path.startswith("lessons/")]
    faults = [f"{path}: {each}" for path in lessons for each in moved_on(new_page, path, size)]
    assert not faults, "\n".join(faults)


def test_a_heading_stays_at_the_top_as_the_blocks_above_it_mount(new_page):
    def top_once_mounted(page):
        page.wait_for_function(ALL_MOUNTED)
        page.evaluate("painted()")
        return page.locator(f"#{heading}").bounding_box()["y"]

    page = open_slowly(new_page, LESSON, WIDE)
    heading = page.locator("article h2").nth(3).get_attribute("id")
    page.locator(f'.md-sidebar--secondary a[href$="#{heading}"]').click()
    assert 0 < top_once_mounted(page) < 100
    assert 0 < top_once_mounted(open_slowly(new_page, f"{LESSON}#{heading}", WIDE)) < 100

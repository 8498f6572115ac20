"""Save for offline: with the server stopped, through updates, and when saving goes wrong."""

import re

from playwright.sync_api import expect

from dagschool.catalogue import load_exercise
from dagschool_tools.pages.course import lessons
from dagschool_tools.server import sitemap_at
from tests.browser.isolation import FROM_THE_WORKER
from tests.browser.learner import accessibility_faults, answer, check, press, run, write
from tests.browser.test_notebooks import KERNEL_MS, choose

SAVING_MS = 120_000  # Only a failing test waits this long.
EXERCISE = "repair-the-join"
LESSON = next(f"lessons/{lesson.id}/" for lesson in lessons() if EXERCISE in lesson.exercises)


def save(page, url="./"):
    page.goto(url)
    press(page, "Save for offline")
    expect_phase(page, "ready")


def expect_phase(page, phase):
    expect(page.locator("[data-offline]")).to_have_attribute("data-offline", phase, timeout=SAVING_MS)


def follow(page, path):
    """By instant navigation alone. Material takes up the click once it has the sitemap, however late that is."""
    page.evaluate("addEventListener('click', (event) => event.preventDefault(), { once: true })")
    page.locator(f'a[href$="{path}"]').first.dispatch_event("click")
    page.wait_for_function("path => document.querySelector('link[rel=canonical]').href.endsWith(path)", arg=path)


def edition(page):
    return page.locator('meta[name="dagschool-build"]').get_attribute("content")


def scopes(page):
    return page.evaluate("async () => (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope)")


def cached(page):
    return page.evaluate("""async () => {
        const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
        return all.flat().map(({ url }) => url);
    }""")


def expect_python_and_a_diagram(page):
    expect(run(page.locator('[data-cell="python"]').first).locator("[data-task][data-state]").first).to_be_visible()


def test_an_unvisited_lesson_and_search_work_with_the_server_stopped(page, host):
    page.goto("./")
    expect(page.locator('[data-offline="unsaved"]')).to_contain_text(re.compile(r"\d+ MB"))
    assert scopes(page) == cached(page) == []
    save(page)
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    page.reload()
    expect_phase(page, "ready")
    page.evaluate("window.sameDocument = true")
    follow(page, LESSON)
    assert page.evaluate("window.sameDocument")
    exercise, element = load_exercise(EXERCISE), page.locator(f'[data-exercise="{EXERCISE}"]')
    answer(element, exercise.kind, exercise.solution)
    expect(check(element)).to_have_attribute("data-verdict", "pass")
    cell = page.locator('[data-cell="python"]').first
    write(cell, "import tomllib, zoneinfo; print(zoneinfo.ZoneInfo('Asia/Tokyo'), tomllib.loads('a = 1'))")
    expect(run(cell)).to_contain_text("Asia/Tokyo {'a': 1}")

    page.goto("manual/progress?from=a-bookmark")
    page.get_by_role("textbox", name="Search").press_sequentially("backfill")
    expect(page.locator(".md-search-result__link").first).to_contain_text(re.compile("backfill", re.IGNORECASE))
    page.goto("no-such-page/")
    expect(page.get_by_role("heading")).to_have_text("This page is not in your saved copy")


def test_an_update_waits_to_be_chosen_and_leaves_other_tabs_alone(page, host):
    save(page)
    first = edition(page)
    (in_class := page.context.new_page()).goto("progress/")
    host.redeploy("second")
    host.asked.clear()
    page.reload()
    expect(in_class.get_by_role("button", name="Update now")).to_be_attached()
    assert not [path for path in host.asked if path.endswith((".wasm", ".pack"))]
    host.stop()
    page.reload()
    assert edition(page) == first

    with page.expect_event("load"):
        press(page, "Update now")
    assert edition(page) == "second"
    expect_phase(page, "ready")
    expect(page.locator("[data-task][data-state]").first).to_be_visible()
    follow(in_class, LESSON)
    expect_python_and_a_diagram(in_class)
    assert edition(in_class) == first


def test_only_a_whole_update_is_taken_when_all_tabs_have_closed(page, host):
    save(page)
    first, files = edition(page), len(cached(page))
    host.redeploy("second")

    def reopen(page):
        page.goto("about:blank")
        fresh = page.context.new_page()
        page.close()
        fresh.goto("./")
        return fresh

    host.write(f"{LESSON}index.html", b"Half uploaded")
    page = reopen(page)
    expect(page.locator('[data-offline="ready"] [data-trouble="altered"]')).to_be_visible()
    host.redeploy("third")
    page = reopen(page)
    assert edition(page) == first
    expect(page.get_by_role("button", name="Update now")).to_be_visible()
    page = reopen(page)
    assert edition(page) == "third"
    for _ in range(100):  # Old files go in the background.
        if len(cached(page)) == files:
            break
        page.wait_for_timeout(200)
    assert len(cached(page)) == files


def test_a_save_that_is_cut_short_says_so_and_carries_on(page, host):
    host.drops = r"\.wasm"
    page.goto("./")
    press(page, "Save for offline")
    expect(page.locator('[data-offline="failed"]')).to_contain_text("The connection dropped")
    page.reload()
    expect_phase(page, "unfinished")
    expect(page.locator("[data-task]").first).to_be_visible()

    arrived = {url.partition("?")[0].removeprefix(host.origin[:-1]) for url in cached(page)}
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.drops = None
    host.asked.clear()
    press(page, "Save for offline")
    expect_phase(page, "ready")
    assert len(arrived) > 100
    assert not arrived & set(host.asked)


def test_a_silent_connection_can_be_stopped_or_is_given_up_and_resumes_by_itself(page, host):
    host.stalls = r"workshops/offline/index"
    page.clock.install()
    page.goto("./")
    page.get_by_role("button", name="Save for offline").dblclick()
    expect(page.get_by_role("progressbar", name="Saved so far")).to_be_visible()
    press(page, "Stop")
    expect_phase(page, "unfinished")
    press(page, "Save for offline")
    page.wait_for_function("(bar = document.querySelector('progress')) && bar.position > 0.98")
    while page.locator('[data-offline="saving"]').count():
        page.clock.fast_forward(31_000)
    expect(page.locator('[data-offline="failed"]')).to_contain_text("The connection dropped")
    host.stalls = None
    page.context.set_offline(True)
    page.context.set_offline(False)
    expect_phase(page, "ready")


def test_full_storage_and_wrong_or_lost_files_are_never_called_ready(page, host):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto("./")
    devtools, origin = page.context.new_cdp_session(page), host.origin[:-1]
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 3_000_000})
    press(page, "Save for offline")
    expect(page.locator('[data-offline="failed"]')).to_contain_text("no more room")
    assert not accessibility_faults(page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})

    name = "workshops/offline/index.html"
    host.write(name, b"Sign in to the wifi")
    press(page, "Save for offline")
    expect(page.locator('[data-offline="failed"]')).to_contain_text("not as the site lists it")
    host.write(name, (host.site / name).read_bytes())
    press(page, "Save for offline")
    expect_phase(page, "ready")
    assert not accessibility_faults(page)

    host.stop()
    lose = "async url => (await caches.open((await caches.keys())[0])).delete(url)"
    page.evaluate(lose, next(url for url in cached(page) if ".wasm" in url))
    page.reload()
    expect_phase(page, "unfinished")


def test_two_sites_on_one_origin_are_saved_and_removed_separately(page, host):
    inner = host.publish("school/next-year/")
    host.redeploy("inner")
    save(page)
    page.goto(inner)
    expect_phase(page, "unsaved")
    save(page, inner)
    host.stop()
    page.goto(host.url)
    assert edition(page) != "inner"
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Remove saved copy")
    expect_phase(page, "unsaved")
    assert scopes(page) == [inner]
    assert all(url.startswith(inner) for url in cached(page))
    page.goto(inner + LESSON)
    assert edition(page) == "inner"
    expect_python_and_a_diagram(page)


def test_every_page_and_a_drill_the_playground_and_a_notebook_work_with_the_server_stopped(page, host):
    save(page)
    page.get_by_role("button", name="Add notebooks").click()
    expect(page.locator('[data-offline="ready"]')).to_contain_text("notebooks too", timeout=KERNEL_MS)
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    pages = [path.parent.relative_to(host.folder) for path in host.folder.rglob("index.html")]
    statuses = "urls => Promise.all(urls.map(async (url) => (await fetch(url)).status))"
    assert set(page.evaluate(statuses, [f"{path.as_posix()}/" for path in pages])) == {200}

    page.goto("interview/drills/#v1-join-runs-1-7")
    expect(page.locator("[data-drill] [data-task]").first).to_be_visible()
    page.goto("playground/")
    expect(page.locator('[data-task="full_refresh"][data-state="skipped"]').first).to_be_visible()
    page.goto("lite/notebooks/index.html?path=start-here.ipynb")
    page.wait_for_selector('.jp-Notebook-ExecutionIndicator[data-status="idle"]', timeout=KERNEL_MS)
    choose(page, "Run", "Run All Cells")
    expect(page.locator(".jp-OutputArea-output img").first).to_be_attached(timeout=KERNEL_MS)


def test_a_learners_code_cannot_reach_the_saved_copy(browser, host):
    with browser.new_context(base_url=host.url) as context:  # The usual page would fail the test for the attempts.
        save(page := context.new_page())
        assert page.goto(LESSON).from_service_worker
        expect_python_and_a_diagram(page)
        [worker] = [worker for worker in page.workers if worker.url.startswith("data:")]
        assert worker.evaluate(FROM_THE_WORKER, host.url) == []


def test_with_no_saved_copy_a_redeploy_brings_a_full_load(page, host):
    host.write("sitemap.xml", sitemap_at((host.site / "sitemap.xml").read_text(), host.url).encode())
    page.goto("manual/progress/")
    page.evaluate("window.sameDocument = true")
    follow(page, "manual/command-line/")
    assert page.evaluate("window.sameDocument")
    host.redeploy("second")
    with page.expect_event("load"):
        page.locator('a[href$="school/progress/"]').first.dispatch_event("click")
    assert (page.url, page.evaluate("window.sameDocument")) == (f"{host.url}progress/", None)
    expect(page.get_by_role("button", name="Export")).to_be_visible()

"""Python starts once, in the background, on any host, and from its snapshot when it can."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from dagschool_tools.browser import INSECURE_HOST, serving

# Gives the saved snapshot's record to a function, and stores what that returns.
WITH_SNAPSHOT = """(change) => new Promise((resolve) => {
    indexedDB.open("dagschool-runtime").onsuccess = ({ target }) => {
        const transaction = target.result.transaction("snapshots", "readwrite");
        const store = transaction.objectStore("snapshots");
        const saved = store.get("clean");
        saved.onsuccess = () => saved.result && store.put(eval(change)(saved.result), "clean");
        transaction.oncomplete = () => resolve(Boolean(saved.result));
    };
})"""


def change_snapshot(page, change):
    for _ in range(200):
        if page.evaluate(WITH_SNAPSHOT, change):
            return
        page.wait_for_timeout(100)
    raise AssertionError("No snapshot was saved.")


def test_one_worker_starts_unasked_and_lasts_across_lessons(page, open_cell):
    workers, packs = [], []
    page.on("worker", lambda worker: worker.url.startswith("data:") and workers.append(worker))
    page.on("request", lambda request: request.url.endswith(".pack") and packs.append(request.url))
    cell = open_cell(page)
    expect(page.locator("[data-runtime]")).to_have_attribute("data-runtime", "ready")
    cell.check_that_it_still_works()
    assert {url.rpartition("/")[2].partition("-")[0] for url in packs} - {"everyday"} == {"core"}

    heading = page.locator("h1").inner_text()
    page.locator(".md-footer__link--next").click()
    expect(page.locator("h1")).not_to_contain_text(heading)
    page.go_back()
    expect(page.locator("h1")).to_contain_text(heading)
    cell.check_that_it_still_works()
    assert len(workers) == 1


def test_the_next_visit_starts_from_a_clean_snapshot_or_else_afresh(page, open_cell):
    # `logging` notes when it was imported, which tells a restored start from a new one.
    started = "import logging; print('started', logging._startTime, hasattr(logging, 'tampered')); logging.tampered = 1"

    def visit():
        output = open_cell(page).run(started)
        expect(output).to_contain_text("False")
        return output.inner_text()

    first = visit()
    change_snapshot(page, "(saved) => saved")
    assert visit() == first

    change_snapshot(page, "(saved) => ({ ...saved, version: 'older' })")
    second = visit()
    assert second != first

    change_snapshot(page, "(saved) => { saved.memory.heap.fill(255); return saved; }")
    assert visit() != second


def test_it_works_on_a_plain_file_server_over_insecure_http(site, new_page, open_cell):
    handler = partial(SimpleHTTPRequestHandler, directory=site.parent)
    with serving(ThreadingHTTPServer(("127.0.0.1", 0), handler)) as server:
        page = new_page(f"http://{INSECURE_HOST}:{server.server_port}/{site.name}/")
        cell = open_cell(page)
        assert page.evaluate("[isSecureContext, 'caches' in self, 'subtle' in crypto]") == [False, False, False]
        cell.check_that_it_still_works()


def test_it_works_where_the_browser_refuses_to_store(page, open_cell):
    page.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException('No.', 'SecurityError'); }")
    open_cell(page).check_that_it_still_works()

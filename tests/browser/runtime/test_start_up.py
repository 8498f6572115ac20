"""Python starts once, in the background, on any host, and from its snapshot when it can."""

import gzip
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from dagschool_tools.browser import INSECURE_HOST, serving


def test_one_worker_starts_unasked_and_lasts_across_lessons(page, open_cell):
    workers, packs = [], []
    page.on("worker", lambda worker: worker.url.startswith("data:") and workers.append(worker))
    page.on("request", lambda request: request.url.endswith(".pack") and packs.append(request.url))
    cell = open_cell(page)
    expect(page.locator("[data-runtime]")).to_have_attribute("data-runtime", "ready")
    cell.check_that_it_still_works()
    assert {url.rpartition("/")[2].partition("-")[0] for url in packs} - {"everyday"} == {"snapshot"}

    heading = page.locator("h1").inner_text()
    page.locator(".md-footer__link--next").click()
    expect(page.locator("h1")).not_to_contain_text(heading)
    page.go_back()
    expect(page.locator("h1")).to_contain_text(heading)
    cell.check_that_it_still_works()
    assert len(workers) == 1


STARTED = "import logging; print('started', logging._startTime)"  # The moment at which `logging` was imported.


def test_each_visit_starts_from_the_snapshot_or_else_afresh(page, open_cell, site):
    def visit():
        output = open_cell(page).run(STARTED)
        expect(output).to_contain_text("started")
        return output.inner_text()

    built = visit()
    assert visit() == built
    # It has the right size and unzips, so only starting from it shows that it is wrong.
    size = next(site.glob("assets/dagschool/snapshot-*.pack")).stat().st_size
    unfit = gzip.compress(b"\xff" * 12_000_000, 1)
    named = b"\x1f\x8b\x08\x08" + unfit[4:10] + b"x" * (size - len(unfit) - 1) + b"\0" + unfit[10:]
    page.route("**/snapshot-*.pack", lambda route: route.fulfill(body=named))
    assert visit() != built


def test_the_core_pack_is_fetched_when_python_reads_it(page, open_cell):
    code = "import sys; del sys.modules['enum']; import enum; print(enum.Enum.__name__ * 2)"
    expect(open_cell(page).run(code)).to_contain_text("EnumEnum")


def test_it_works_on_a_plain_file_server_over_insecure_http(site, new_page, open_cell):
    handler = partial(SimpleHTTPRequestHandler, directory=site.parent)
    with serving(ThreadingHTTPServer(("127.0.0.1", 0), handler)) as server:
        page = new_page(f"http://{INSECURE_HOST}:{server.server_port}/{site.name}/")
        cell = open_cell(page)
        assert page.evaluate("[isSecureContext, 'caches' in self, 'subtle' in crypto]") == [False, False, False]
        cell.check_that_it_still_works()

"""A room of learners opens the course at the same moment."""

import gzip
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

from playwright.sync_api import expect

from dagschool_tools.browser import serving
from dagschool_tools.server import SiteServer
from tests.browser.learner import run

CLIENTS, CONNECTIONS_EACH = 30, 6


def check_that_the_room_gets_every_byte(site, paths):
    together = threading.Barrier(CLIENTS * CONNECTIONS_EACH)
    distinct = {}  # Thirty copies of each body would fill the memory.

    def load(connection):
        together.wait()
        with closing(HTTPConnection(*server.server_address, timeout=60)) as link:
            for path in paths[connection % CONNECTIONS_EACH :: CONNECTIONS_EACH]:
                link.request("GET", f"/{path}", headers={"Accept-Encoding": "gzip"})
                response = link.getresponse()
                answer = path, response.status, response.headers["Content-Encoding"], response.read()
                yield distinct.setdefault(answer, answer)

    with serving(SiteServer(site)) as server, ThreadPoolExecutor(together.parties) as pool:
        loads = list(pool.map(lambda connection: list(load(connection)), range(together.parties)))

    assert sum(map(len, loads)) == CLIENTS * len(paths)
    for path, status, encoding, body in distinct:
        assert status == 200
        file = site / path / "index.html" if (site / path).is_dir() else site / path
        if path != "sitemap.xml":  # The server writes its own address into that.
            assert (gzip.decompress(body) if encoding else body) == file.read_bytes()


def test_thirty_clients_load_all_that_a_real_browser_did(site, site_url, page, lesson_with):
    asked = set()
    page.context.on("request", lambda request: asked.add(request.url))
    page.goto("./")
    expect(page.locator("[data-task]").first).to_be_visible()
    page.goto(lesson_with("sql"))
    for cell in page.locator("[data-cell]").all():
        run(cell)
    page.get_by_role("textbox", name="Search").click()
    page.keyboard.type("backfill")
    expect(page.locator(".md-search-result__link").first).to_be_visible()
    paths = sorted(url.removeprefix(site_url) for url in asked if url.startswith(site_url))
    assert {"css", "js", "json", "pack", "wasm", "xml"} <= {path.rpartition(".")[2] for path in paths}
    check_that_the_room_gets_every_byte(site, paths)


def test_thirty_clients_save_the_whole_course(site):
    listing = json.loads((site / "offline.json").read_bytes())
    check_that_the_room_gets_every_byte(site, [file["path"] for file in listing["course"]])

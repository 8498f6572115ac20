"""The course from a zip, from a file and over plain HTTP, and what the self-test makes of a browser."""

import json
import re
import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from zipfile import ZipFile

from playwright.sync_api import expect

from dagschool_tools.browser import INSECURE_HOST, serving
from dagschool_tools.offline.archive import SERVED_AT, write_zip
from tests.browser.learner import accessibility_faults, press

SELF_TEST = "workshops/self-test/"


def expect_verdict(page, verdict):
    expect(page.locator('[data-self-test]:not([data-self-test="testing"])')).to_be_visible()
    test = page.locator("[data-self-test]")
    assert test.get_attribute("data-self-test") == verdict, test.inner_text()


def checks(page, outcome):
    return page.locator(f'[data-outcome="{outcome}"] dt').all_inner_texts()


def test_the_published_zip_serves_and_saves_under_pythons_own_server(new_page, page, host, tmp_path):
    page.goto("workshops/offline/", wait_until="networkidle")
    expect(link := page.get_by_role("link", name="download dagschool.zip")).to_have_count(0)
    write_zip(host.folder, host.folder / "dagschool.zip")
    page.reload()
    with page.expect_download() as download:
        link.click()
    with ZipFile(download.value.path()) as archive:
        archive.extractall(tmp_path / "stick")
    folder = tmp_path / "stick/dagschool"
    assert "python -m http.server" in (folder / "README.txt").read_text()
    assert f"<loc>{SERVED_AT}</loc>" in (folder / "sitemap.xml").read_text()
    assert json.loads((folder / "offline.json").read_text())["zip"] is None

    with serving(ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder))) as server:
        page = new_page(f"http://127.0.0.1:{server.server_port}/", expected_errors="net::ERR_")
        page.goto(SELF_TEST)
        expect_verdict(page, "ready")
        press(page, "Save for offline")
        expect(page.locator('[data-offline="ready"]')).to_be_visible()
    shutil.rmtree(folder)
    page.reload()
    expect_verdict(page, "ready")
    expect(page.locator('[data-check="Working offline"]')).to_contain_text("The course is saved")


def test_a_page_opened_as_a_file_says_what_to_do(new_page, site):
    page = new_page(site.as_uri(), expected_errors="file://|CORS|Worker")
    page.goto((site / "index.html").as_uri())
    expect(page.locator("#ds-cannot-run")).to_contain_text("python -m http.server", use_inner_text=True)


def test_over_plain_http_lessons_work_and_saving_says_why_it_is_off(new_page, site_url):
    page = new_page(site_url.replace("127.0.0.1", INSECURE_HOST), viewport={"width": 360, "height": 740})
    page.goto(SELF_TEST)
    expect_verdict(page, "limited")
    assert checks(page, "limited") == ["Working offline"]
    expect(page.locator('[data-offline="unavailable"]')).to_contain_text("plain HTTP")
    expect(page.locator("#ds-cannot-run")).to_be_hidden()
    assert not accessibility_faults(page)


def test_the_self_test_names_what_a_browser_lacks(new_page):
    page = new_page(color_scheme="dark", expected_errors="WebAssembly")
    page.add_init_script("""
        delete window.WebAssembly;
        Storage.prototype.setItem = () => { throw new DOMException("Full", "QuotaExceededError"); };
    """)
    page.goto(SELF_TEST)
    expect_verdict(page, "not-ready")
    assert checks(page, "fails") == ["WebAssembly", "Python", "SQL"]
    assert checks(page, "limited") == ["Keeping your work"]
    assert not accessibility_faults(page)


def test_a_browser_that_cannot_run_the_scripts_is_still_told(new_page):
    too_old = new_page(expected_errors="SyntaxError|Unexpected")
    too_old.route(re.compile(r"main-\w+\.js"), lambda route: route.fulfill(content_type="text/javascript", body="?!"))
    for page in (too_old, new_page(java_script_enabled=False)):
        page.goto(SELF_TEST)
        expect(page.get_by_text("your browser is not ready")).to_be_visible()
        expect(page.locator("#ds-cannot-run")).to_be_visible()

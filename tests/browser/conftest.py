"""The built site on loopback, and pages that fail their test on a console error or a request to another origin."""

import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from dagschool_tools.browser import launch_chromium, serving
from dagschool_tools.server import SiteServer
from tests.browser.host import Host

ROOT = Path(__file__).parents[2]
PATIENCE_MS = 40_000  # Only a failing test waits this long.

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of the built site. Set DAGSCHOOL_SITE to test one that is built already."""
    if built := os.environ.get("DAGSCHOOL_SITE"):
        return Path(built).resolve()
    folder = tmp_path_factory.mktemp("site")
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "--quiet", "--site-dir", folder], cwd=ROOT, check=True)
    return folder


@pytest.fixture(scope="session")
def site_url(site):
    with serving(SiteServer(site, base="/some/school/")) as server:
        yield server.url()


@pytest.fixture
def host(site, tmp_path):
    """It serves the site from a sub-path, and leaves the sitemap as it was built, as a plain static host does."""
    yield (host := Host(site, tmp_path))
    host.stop()


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return launch_chromium(playwright)


@pytest.fixture
def new_page(browser, site_url):
    """Opens a page in a new profile. `expected_errors` is a pattern for those that the test provokes."""
    contexts, faults = [], []

    def open_page(base_url=site_url, expected_errors=None, **options):
        def on_error(text):
            if not (expected_errors and re.search(expected_errors, text)):
                faults.append(f"Error in the page: {text}")

        def on_request(request):
            url = urlsplit(request.url)
            if url.scheme not in ("about", "blob", "data") and url.netloc != urlsplit(base_url).netloc:
                faults.append(f"Request to another origin: {request.url}")

        contexts.append(context := browser.new_context(base_url=base_url, **options))
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", lambda line: line.type == "error" and on_error(f"{line.text} {line.location['url']}"))
        context.on("weberror", lambda fault: on_error(fault.error.stack or fault.error.message))
        context.on("request", on_request)
        return context.new_page()

    yield open_page
    seen = list(faults)
    for context in contexts:
        context.close()
    assert not seen


@pytest.fixture
def page(new_page):
    return new_page()

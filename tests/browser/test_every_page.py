"""Every page of the site against WCAG 2.2 AA and axe's best practices: wide and on a phone, light and dark."""

from urllib.parse import urlsplit
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from dagschool_tools.browser import serving
from dagschool_tools.server import SiteServer
from tests.browser.learner import accessibility_faults

WIDE, PHONE = {"width": 1280, "height": 800}, {"width": 360, "height": 740}
# Preact keeps what it has drawn in an element on that element, as `__k`.
DRAWN = """() => [...document.querySelectorAll("[data-component]")].every((each) => each.__k)
  && [...document.querySelectorAll('.graph-waiting, article .ds-spinner, [aria-busy="true"]')]
    .every((each) => !each.checkVisibility())"""
# By a link, as a reader goes, so that Python starts once. The page that is left gets a component that is never drawn.
FOLLOW_LINK = """url => {
  const link = Object.assign(document.createElement("a"), { href: url });
  link.dataset.component = "left";
  document.querySelector("article").appendChild(link).click();
}"""
UNFOLD = """() => {
  document.documentElement.dataset.instructor = "";
  for (const fold of document.querySelectorAll("article details")) fold.open = true;
}"""


@pytest.fixture(scope="module")
def root_url(site):
    """The page for a missing address cannot use relative links, so it needs the path that the site was built for."""
    with serving(SiteServer(site)) as server:
        yield server.url()


def paths_in_sitemap(site):
    home, *others = sorted(each.text for each in ElementTree.parse(site / "sitemap.xml").findall(".//{*}loc"))
    return ["", *(url.removeprefix(home) for url in others)]


def faults_in(page, size, scheme):
    page.set_viewport_size(size)
    page.evaluate("scheme => { document.body.dataset.mdColorScheme = scheme }", scheme)
    page.wait_for_function(DRAWN)
    faults = accessibility_faults(page, "best-practice")
    return [f"{urlsplit(page.url).path}, {size['width']} px, {scheme}: {each}" for each in faults]


@pytest.mark.slow
def test_every_page_is_accessible_and_fits_a_phone(new_page, site, site_url):
    page = new_page(viewport=WIDE, reduced_motion="reduce")
    page.goto("progress/")
    faults = []
    # Size decides layout and scheme decides colour, so two looks at a page cover both of each.
    for path in paths_in_sitemap(site):
        page.set_viewport_size(WIDE)
        page.evaluate(FOLLOW_LINK, site_url + path)
        page.wait_for_function(DRAWN)
        assert page.url.startswith(site_url + path)
        page.evaluate(UNFOLD)
        faults += faults_in(page, WIDE, "default") + faults_in(page, PHONE, "slate")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("scheme", ["default", "slate"])
def test_search_the_menu_and_a_missing_page_are_accessible(new_page, root_url, scheme):
    page = new_page(root_url, viewport=WIDE, reduced_motion="reduce", expected_errors="404.*no/such/page")
    page.goto("no/such/page/")
    faults = faults_in(page, WIDE, scheme) + faults_in(page, PHONE, scheme)

    page.goto("manual/command-line/")
    page.locator('.md-header [for="__drawer"]').click()
    faults += faults_in(page, PHONE, scheme)

    page.set_viewport_size(WIDE)
    page.reload()
    page.get_by_role("textbox", name="Search").press_sequentially("trigger rule")
    expect(page.locator(".md-search-result__item").first).to_be_visible()
    faults += faults_in(page, WIDE, scheme) + faults_in(page, PHONE, scheme)
    assert not faults, "\n".join(faults)

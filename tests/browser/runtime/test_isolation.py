"""Python has no way to JavaScript or to a server. `engines/test_engines.py` shows that its worker is shut in too."""

from playwright.sync_api import expect


def test_python_reaches_no_javascript_and_no_server(new_page, host, open_cell):
    cell = open_cell(new_page(host.url, expected_errors="Content Security Policy"))
    for code, error in {
        "import js": "No module named",
        "import pyodide_js": "No module named",
        f"import urllib.request; urllib.request.urlopen('{host.url}from-python', timeout=1)": "Error",
    }.items():
        expect(cell.run(code).locator("[data-problem]")).to_contain_text(error)
        cell.check_that_it_still_works()
    assert not [path for path in host.asked if "from-python" in path]

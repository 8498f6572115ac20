"""A lesson's cell to type into, and the runtime's client to call directly."""

import pytest
from playwright.sync_api import expect


class Cell:
    def __init__(self, page, language):
        self.page = page
        self.root = page.locator(f'[data-cell="{language}"]').first
        self.editor = self.root.get_by_role("textbox")
        self.output = self.root.locator("[data-output]")

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def run(self, code):
        self.editor.fill(code)
        self.button("Run").click()
        return self.output

    def check_that_it_still_works(self):
        sql = self.root.get_attribute("data-cell") == "sql"
        expect(self.run("SELECT 1234 * 5678" if sql else "print(1234 * 5678)")).to_contain_text("7006652")


@pytest.fixture(scope="session")
def lesson_with(site):
    """The address of the first lesson that has a cell in this language."""

    def find(language):
        pages = sorted(site.glob("lessons/**/index.html"))
        found = next(page for page in pages if f'data-cell="{language}"' in page.read_text("utf-8"))
        return f"{found.parent.relative_to(site).as_posix()}/"

    return find


@pytest.fixture
def open_cell(lesson_with):
    def open_in(page, language="python"):
        page.goto(lesson_with(language))
        return Cell(page, language)

    return open_in


@pytest.fixture
def with_client():
    """Evaluates `(client, argument) => ...` in a page, with the very client that its cells use."""

    def evaluate(page, function, argument=None):
        return page.evaluate(f"(argument) => ({function})(dagschoolRuntime, argument)", argument)

    return evaluate

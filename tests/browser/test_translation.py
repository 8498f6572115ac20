"""A page that the browser translates keeps following the run."""

import re

from playwright.sync_api import expect

from tests.browser.learner import run, show, write

# As Chrome does, it puts a `font` element in the place of each text node. This one's language is «quoted» English.
TRANSLATE = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
        if (!text.data.trim() || text.parentElement.closest("font, script, style, [translate=no]")) continue;
        const font = Object.assign(document.createElement("font"), { textContent: `«${text.data}»` });
        text.replaceWith(font);
    }
}"""
DAG_FILE = """from airflow.sdk import dag, task

@dag
def nightly_sales():
    @task
    def extract_rows():
        print(1 / {})

    @task
    def load_rows():
        pass

    extract_rows() >> load_rows()

nightly_sales()
"""


def test_a_translated_cell_shows_the_newest_run_with_ids_and_states_as_spelled(new_page):
    page = new_page(reduced_motion="reduce")
    show(page, f"```python cell\n{DAG_FILE.format(1)}```")
    cell = page.locator("[data-cell]")

    def shown_after_running(divisor, state):
        write(cell, DAG_FILE.format(divisor))
        page.keyboard.press("ControlOrMeta+Enter")
        expect(cell.locator('[data-task="extract_rows"]')).to_have_attribute("data-state", state)
        expect(cell.locator("[data-output]")).to_have_attribute("aria-busy", "false")
        return cell.locator("[data-output]").text_content()

    run(cell)
    in_english = {divisor: shown_after_running(divisor, state) for divisor, state in [(0, "failed"), (1, "success")]}
    for divisor, state in [(0, "failed"), (1, "success")]:
        page.evaluate(TRANSLATE)
        shown = shown_after_running(divisor, state)
        assert "«" in shown, "Text that has not changed keeps its translation."
        assert re.sub("[«»]", "", shown) == in_english[divisor]

    write(cell, DAG_FILE.format(0))
    page.keyboard.press("ControlOrMeta+Enter")
    cell.locator('[data-task="load_rows"][data-state="upstream_failed"]').click()
    page.evaluate(TRANSLATE)
    translated = cell.locator("[data-output] font").all_text_contents()
    assert [text for text in translated if re.search("_rows|_sales|upstream_failed|^«(success|failed)»", text)] == []

"""JupyterLite, as the site serves it."""

import json
import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from dagschool.catalogue import load_exercise
from dagschool_tools.pages.course import lessons
from tests.browser.learner import saved

LESSON = "lessons/branching/short-circuits"
KERNEL_MS = 240_000  # Only a failing test waits this long.
ERRORS = '[data-mime-type="application/vnd.jupyter.stderr"], .jp-RenderedMermaid.jp-mod-warning'


def open_as_notebook(page):
    page.goto(f"{LESSON}/")
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Open as notebook").click()
    expect(opened.value.locator(".jp-Notebook h1").first).to_be_visible()
    return opened.value


def choose(page, menu, item):
    page.get_by_role("menuitem", name=menu, exact=True).click()
    page.locator(".lm-Menu-itemLabel").get_by_text(item, exact=True).click()


def at_the_prompt(page, *cells):
    page.goto("lite/repl/index.html?kernel=python" + "".join(f"&code={quote(cell)}" for cell in cells))
    return page.locator(".jp-OutputArea-output")


def test_a_lesson_runs_to_its_end(page, site):
    cells = json.loads((site / f"lite/files/{LESSON}.ipynb").read_bytes())["cells"]
    count = sum(cell["cell_type"] == "code" for cell in cells)
    notebook = open_as_notebook(page)
    page.close()
    notebook.wait_for_selector('.jp-Notebook-ExecutionIndicator[data-status="idle"]', timeout=KERNEL_MS)
    choose(notebook, "Run", "Run All Cells")
    expect(notebook.locator(".jp-CodeCell .jp-InputPrompt").last).to_have_text(f"[{count}]:", timeout=KERNEL_MS)
    outputs = notebook.locator(".jp-OutputArea-output")
    expect(outputs.locator("img").first).to_have_attribute("src", re.compile("skipped"))
    expect(outputs.get_by_text("Not yet").first).to_be_attached()
    expect(notebook.locator(ERRORS)).to_have_count(0)


def test_a_saved_notebook_outlives_a_newer_lesson_which_can_still_be_had(page):
    def newer(route):
        route.fulfill(body=route.fetch().text().replace("Press **Shift+Enter**", "Revised."))

    notebook = open_as_notebook(page)
    notebook.get_by_text("%reload_ext").click()
    notebook.keyboard.press("End")
    notebook.keyboard.insert_text("  # my own work")
    expect(notebook.get_by_text("# my own work")).to_be_visible()
    choose(notebook, "File", "Save Notebook")
    expect(notebook.locator(".jp-NotebookCheckpoint")).to_contain_text(re.compile("now|second"))
    notebook.close()

    page.context.route("**/lite/files/**", newer)
    notebook = open_as_notebook(page)
    expect(notebook.get_by_text("# my own work")).to_be_visible()
    with notebook.expect_popup() as opened:
        notebook.get_by_role("link", name="newest edition").click()
    expect(opened.value.get_by_role("paragraph").filter(has_text="Revised.")).to_be_visible()
    expect(opened.value.get_by_text("notebook is read-only")).to_be_visible()
    opened.value.close()

    choose(notebook, "File", "Rename…")
    notebook.locator(".jp-Dialog input").fill("mine.ipynb")
    notebook.get_by_role("button", name="Rename").click()
    notebook.wait_for_url(re.compile("mine"))
    expect(open_as_notebook(page).get_by_role("paragraph").filter(has_text="Revised.")).to_be_visible()


def test_the_prompt_has_the_engine_ready_and_shows_text_as_text(new_page):
    page = new_page(expected_errors="api/resolvePath")  # Jupyter asks a server about what looks like a path.
    dag = "from airflow.sdk import DAG, task\nwith DAG('d') as d:\n    task(lambda: 1 / 0, task_id='end')()"
    outputs = at_the_prompt(page, dag, "%%sql\nSELECT '$a$ <b>b</b>'", "%%dag\n1 / 0")
    expect(outputs.first).to_be_visible(timeout=KERNEL_MS)
    expect(outputs.get_by_text("end: failed")).to_be_visible()
    expect(outputs.last).to_contain_text("ZeroDivisionError")
    expect(outputs.last).not_to_contain_text("dagschool")
    expect(outputs.get_by_role("cell", name="$a$ <b>b</b>")).to_be_visible()


STORED_NOTEBOOKS = """async () => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const { name } = (await indexedDB.databases()).find(({ name }) => name.startsWith("JupyterLite"));
  const database = await done(indexedDB.open(name));
  const files = await done(database.transaction("files").objectStore("files").getAll());
  database.close();
  return JSON.stringify(files);
}"""


def test_an_answer_in_a_notebook_is_saved_unasked_and_its_pass_is_progress(page):
    page.goto("lite/notebooks/index.html?path=start-here.ipynb")
    page.wait_for_selector('.jp-Notebook-ExecutionIndicator[data-status="idle"]', timeout=KERNEL_MS)

    def answer_with(query):
        page.locator(".jp-CodeCell .cm-content").first.click()
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.insert_text(f"%%check run-health\n{query}")
        page.keyboard.press("Control+Enter")

    answer_with("SELECT 1")
    expect(page.get_by_text("Not yet")).to_be_visible(timeout=KERNEL_MS)
    assert saved(page, "exercises", "run-health") is None
    answer_with(f"-- my own work\n{load_exercise('run-health').solution}")
    page.wait_for_function("JSON.parse(localStorage['dagschool/1/exercises/run-health'] ?? '{}').value?.solved")
    for _ in range(150):  # Jupyter's own interval would outlast these.
        if "my own work" in page.evaluate(STORED_NOTEBOOKS):
            break
        page.wait_for_timeout(200)
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    expect(page.get_by_text("-- my own work")).to_be_visible()


EVERY_LESSON = """
from IPython.utils.capture import capture_output
from pyodide.http import pyfetch

async def faults(url):
    for cell in (await (await pyfetch(url)).json())["cells"]:
        if cell["cell_type"] == "code" and not cell["metadata"].get("tags"):
            with capture_output():
                error = get_ipython().run_cell(cell["source"]).error_in_exec
            if error:
                yield url, error

print("Faults:", [fault for url in {urls} async for fault in faults(url)])
"""


@pytest.mark.slow
def test_every_lesson_runs_in_the_browsers_kernel(page, site_url):
    urls = [f"{site_url}lite/files/lessons/{lesson.id}.ipynb" for lesson in lessons()]
    outputs = at_the_prompt(page, EVERY_LESSON.format(urls=urls))
    assert outputs.first.inner_text(timeout=3 * KERNEL_MS).strip() == "Faults: []"

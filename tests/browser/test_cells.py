"""Python and SQL cells, used as a learner uses them."""

import pytest
from playwright.sync_api import expect

from tests.browser.learner import accessibility_faults, editor, press, run, show, write

NIGHT = """\
from airflow.sdk import DAG, task
with DAG("nightly"):
    task(lambda: 1, task_id="extract")() >> task(lambda: 2, task_id="load")()"""

LESSON = f"""
# Cells

```python cell
print("hello")
6 * 7
```

```python cell
---
name: night
scenario: {{fail: [extract]}}
---
{NIGHT}
```

```sql cell
---
database: night
---
SELECT task_id, state FROM task_instances ORDER BY task_id
```

```sql cell
SELECT run_id, NULL AS note FROM orchestrator_runs
```

!!! recap
    A cell runs on request.

!!! mistake
    Cells share `nothing`.

!!! interview
    Each run starts fresh.
"""


def cells(page):
    show(page, LESSON)
    return page.locator("[data-cell]").all()


def test_a_python_cell_prints_points_at_errors_and_can_be_stopped(page):
    cell = cells(page)[0]
    editor(cell).press("Control+Enter")
    expect(cell.locator("[data-output]")).to_have_text("hello\n42")

    write(cell, "print('<b>before</b>')\nrows = {}\nrows['sales']")
    output = run(cell)
    expect(output).to_contain_text("<b>before</b>")
    expect(output.locator("[data-problem]")).to_contain_text("KeyError")
    expect(cell.locator(".ds-error-line")).to_have_text("rows['sales']")
    assert "dagschool" not in output.text_content()
    press(cell, "Line 3")
    page.keyboard.type("# ")
    expect(editor(cell)).to_contain_text("# rows['sales']")
    expect(cell.locator(".ds-error-line")).to_have_count(0)

    write(cell, "while True: pass")
    for _ in range(5):
        press(cell, "Run")
    press(cell, "Stop")
    expect(output).to_have_text("Stopped.")
    press(cell, "Reset")
    expect(output).to_be_empty()
    expect(run(cell)).to_have_text("hello\n42")


def test_a_dag_shows_its_run_and_a_query_follows_the_edits(page):
    _, night, query, fixture = cells(page)
    expect(run(night).locator('[data-task="load"]')).to_have_attribute("data-state", "upstream_failed")
    expect(run(query).locator("td")).to_have_text(["extract", "failed", "load", "upstream_failed"])
    write(night, NIGHT.replace(" >> ", "; "))
    expect(run(query).locator("td")).to_have_text(["extract", "failed", "load", "success"])

    expect(run(fixture)).to_contain_text("13 rows")
    expect(fixture.locator("td").nth(1)).to_have_text("NULL")
    fixture.get_by_text("Tables and columns").click()
    expect(fixture.locator("dl")).to_contain_text("duration_sec")
    write(fixture, "WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 250) SELECT '<i>' || i FROM n")
    expect(run(fixture).locator("td")).to_have_count(100)
    press(fixture, "Show all 250 rows")
    expect(fixture.locator("td").last).to_have_text("<i>250")


def test_other_code_runs_in_a_cell_whose_scenario_is_shown_or_dropped(page):
    _, night, query, _ = cells(page)
    write(night, NIGHT + "\n# edited")
    expect(night.locator("[data-scenario]")).to_have_text("Simulating: extract fails")
    write(night, NIGHT.replace("extract", "fetch"))
    expect(run(night).locator('[data-task="load"]')).to_have_attribute("data-state", "success")
    expect(night.locator("[data-fallback]")).to_contain_text("has no task extract")
    expect(night.locator("[data-scenario]")).to_have_count(0)
    expect(run(query).locator("td")).to_have_text(["fetch", "success", "load", "success"])


def test_an_edit_survives_a_reload_and_a_reset_can_be_undone(page):
    write(cells(page)[0], "mine = 1")
    cell = cells(page)[0]
    expect(editor(cell)).to_have_text("mine = 1")
    press(cell, "Reset")
    expect(editor(cell)).to_contain_text("hello")
    press(cell, "Undo")
    expect(editor(cell)).to_have_text("mine = 1")
    press(cell, "Reset")
    expect(editor(cells(page)[0])).to_contain_text("hello")


def test_the_editor_lets_tab_go_and_corrects_nothing(page):
    cell = cells(page)[0]
    editor(cell).press("Tab")
    expect(cell.get_by_role("button", name="Run", exact=True)).to_be_focused()
    for attribute, value in {"autocorrect": "off", "autocapitalize": "off", "spellcheck": "false"}.items():
        expect(editor(cell)).to_have_attribute(attribute, value)


def test_the_page_says_that_python_is_loading_and_that_it_failed(new_page):
    page = new_page(expected_errors="wasm|ERR_FAILED")
    held = []
    page.route("**/*.wasm", lambda route: held.append(route))
    with page.expect_request("**/*.wasm"):
        cell = cells(page)[0]
    expect(page.locator("[data-runtime]")).to_have_text("Starting Python…")
    held[0].abort()
    expect(page.locator("[data-runtime]")).to_contain_text("Python did not load")
    page.unroute("**/*.wasm")
    press(page, "Try again")
    expect(run(cell)).to_contain_text("42")
    expect(page.locator("[data-runtime]")).to_be_empty()


@pytest.mark.parametrize(("scheme", "width"), [("light", 360), ("dark", 1280)])
def test_cells_and_notes_are_accessible(new_page, scheme, width):
    page = new_page(color_scheme=scheme, viewport={"width": width, "height": 800})
    plain, *others = cells(page)
    write(plain, "print('x' * 300)\n1 / 0")
    for cell in (plain, *others):
        run(cell)
    assert not accessibility_faults(page)

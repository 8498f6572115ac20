"""The switch between Airflow 3 and Airflow 2 on cells and figures."""

from playwright.sync_api import expect

from tests.browser.learner import accessibility_faults, press, run, show

LESSON = """
```python cell
---
name: exits
---
import sys
from airflow.sdk import DAG, task
with DAG("exits"):
    task(lambda: sys.exit(0), task_id="script")()
```

```yaml figure
from: exits
scenarios: {As it is: {}, Broken: {fail: [script]}}
```
"""


def script(within):
    return within.locator("[data-task=script]").first


def test_a_cell_runs_again_under_the_other_version(page):
    show(page, LESSON)
    run(cell := page.locator("[data-cell]"))
    expect(script(cell)).to_have_attribute("data-state", "failed")
    press(cell, "Airflow 2")
    expect(script(cell)).to_have_attribute("data-state", "success")
    expect(cell.get_by_role("button", name="Airflow 2")).to_have_attribute("aria-pressed", "true")
    assert not accessibility_faults(page)
    press(cell, "Airflow 3")
    expect(script(cell)).to_have_attribute("data-state", "failed")


def test_a_figure_offers_the_switch_only_for_a_scenario_that_differs(page):
    show(page, LESSON)
    figure = page.locator("[data-component=figure]")
    figure.scroll_into_view_if_needed()
    expect(script(figure)).to_have_attribute("data-state", "failed")
    press(figure, "Airflow 2")
    expect(script(figure)).to_have_attribute("data-state", "success")
    press(figure, "Broken")
    expect(script(figure)).to_have_attribute("data-state", "failed")
    expect(figure.get_by_role("button", name="Airflow 2")).to_have_count(0)

"""The picture of several DAGs, used as a reader uses it."""

import pytest
from playwright.sync_api import expect

from tests.browser.learner import accessibility_faults, check, press, run, show, write

SHOP = """from datetime import datetime, timedelta
from airflow.providers.standard.operators.trigger_dagrun import TriggerDagRunOperator
from airflow.providers.standard.sensors.external_task import ExternalTaskSensor
from airflow.sdk import DAG, Asset, task

START, sales, costs = datetime(2026, 3, 1), Asset("sales"), Asset("costs")

def work(name, **options):
    return task(task_id=name, **options)(lambda: 1)()

with DAG("load", schedule="0 2 * * *", start_date=START):
    work("pull") >> [work("save_sales", outlets=[sales]), work("save_costs", outlets=[costs])]
with DAG("report", schedule=sales & costs):
    work("build") >> TriggerDagRunOperator(task_id="start_mail", trigger_dag_id="mail")
with DAG("mail"):
    work("send")
with DAG("audit", schedule="0 6 * * *", start_date=START):
    ExternalTaskSensor(task_id="wait", external_dag_id="load", timeout=3600) >> work("check")
"""


def block(kind, options=""):
    return f"```python {kind}\n---\n{options}\n---\n{SHOP}```" if options else f"```python {kind}\n{SHOP}```"


def dag(page, dag_id):
    return page.locator(f'svg [data-dag="{dag_id}"]')


def task(page, task_id):
    return page.locator(f'svg [data-task="{task_id}"]')


def follow(page, label):
    page.locator("[data-reason]").get_by_role("button", name=label).press("Enter")


def test_a_figure_leads_from_a_missing_run_to_its_cause_by_keyboard_with_no_python(page):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    show(page, block("figure", "scenario: {fail: [load/save_costs]}"))
    expect(page.locator('svg [data-asset="sales"]')).to_contain_text("1 event")
    expect(dag(page, "report")).to_contain_text("no run")
    dag(page, "report").press("Enter")
    expect(page.locator("[data-diagram] [data-task][data-state]")).to_have_count(2)
    expect(page.locator("[data-reason]")).to_contain_text("only sales has an event")
    follow(page, "load/save_costs")
    expect(page.locator('[data-why="save_costs"]')).to_contain_text("It has not updated costs")
    expect(page.locator(".picture-panel")).to_be_focused()
    assert not any("wasm" in url for url in requests)


def test_a_sensor_shows_the_date_it_looks_for_beside_the_runs_that_exist(page):
    show(page, block("figure", "open: audit\nselect: wait"))
    expect(page.locator("[data-reason]")).to_contain_text("load has no run for 2026-03-01 06:00")
    follow(page, "load, 2026-03-01 02:00")
    expect(task(page, "pull")).to_have_attribute("data-state", "success")


def test_the_replay_shows_nothing_before_its_time(page):
    show(page, block("figure", "start: beginning\nopen: report"))
    expect(page.locator(':is([data-dag], [data-asset])[data-tone="none"]')).to_have_count(6)
    expect(page.locator("[data-bar]")).to_have_count(0)
    while dag(page, "report").get_attribute("data-tone") == "none":
        press(page, "Step forward")
    expect(page.locator(".picture-panel")).to_contain_text("save_sales in load updated sales")
    expect(page.locator('[data-asset][data-tone="success"]')).to_have_count(2)
    expect(dag(page, "mail")).to_contain_text("no run")
    expect(task(page, "build")).to_have_attribute("data-state", "none")


def test_breaking_a_task_reaches_the_other_dags(page):
    show(page, block("figure", "break: fail"))
    dag(page, "report").click()
    task(page, "build").click()
    expect(task(page, "start_mail")).to_have_attribute("data-state", "upstream_failed")
    expect(page.locator("[data-overview]")).to_contain_text("mail got no run")


def test_a_grid_clears_in_one_dag_and_pauses_another(page):
    show(page, block("grid", "actions: [clear, pause]"))
    for pause, runs in ("Pause the DAG", 1), ("Unpause the DAG", 2):
        press(page, "Open report")
        press(page, pause)
        press(page, "Open load")
        page.locator('[data-row="pull"]').click()
        press(page, "Clear with downstream")
        expect(page.locator('[data-lane="sales (asset)"] .lane-event')).to_have_count(runs + 1)
        expect(page.locator('[data-lane="report"] [data-bar]')).to_have_count(runs)


def test_a_cell_draws_one_picture_and_sql_sees_every_dag(page):
    query = "SELECT group_concat(dag_id, ' ') FROM (SELECT dag_id FROM orchestrator_runs ORDER BY 1)"
    show(page, f"{block('cell', 'name: shop_runs')}\n\n```sql cell\n---\ndatabase: shop_runs\n---\n{query}\n```")
    python, sql = page.locator("[data-cell]").all()
    expect(run(python).locator("[data-diagram]")).to_have_count(1)
    page.locator('[data-lane="mail"] [data-bar]').click()
    follow(page, "report/start_mail")
    press(page, "Grid")
    expect(page.locator('[data-row="start_mail"]')).to_have_attribute("aria-pressed", "true")
    expect(run(sql)).to_contain_text("audit load mail report")


def test_the_playground_simulates_in_the_open_dag_and_shares_it(page):
    page.goto("playground/")
    write(page.locator(".playground"), SHOP)
    press(page, "Run")
    expect(page.locator("[data-overview]")).to_contain_text("In what-if, a trigger starts no DAG")
    page.get_by_label("Run the code").check()
    expect(dag(page, "mail")).to_contain_text("success")
    dag(page, "report").click()
    task(page, "build").click()
    press(page, "fails")
    expect(dag(page, "mail")).to_contain_text("no run")
    page.get_by_role("button", name="Remove: report/build fails").click()
    expect(dag(page, "mail")).to_contain_text("success")
    press(page.locator(".why"), "Clear with downstream")
    expect(dag(page, "mail")).to_contain_text("success 2/2")
    page.get_by_role("button", name="Remove: Clear build").click()
    dag(page, "mail").click()
    page.get_by_label("mail is paused from the start").check()
    expect(dag(page, "mail")).to_contain_text("queued")
    press(page, "Unpause the DAG")
    expect(dag(page, "mail")).to_contain_text("success")
    press(page, "Share")
    page.goto(page.get_by_label("Share link").input_value())
    page.reload()
    press(page, "Run")
    expect(page.locator('[data-lane="mail"] [data-bar]')).to_have_count(2)  # queued, and then running


@pytest.mark.parametrize(("width", "scheme"), [(360, "dark"), (1280, "light")])
def test_it_is_accessible(new_page, width, scheme):
    page = new_page(viewport={"width": width, "height": 800}, color_scheme=scheme)
    show(page, block("figure", "open: audit\nselect: wait"))
    expect(task(page, "wait")).to_be_visible()
    assert accessibility_faults(page) == []
    press(page, "Grid")
    assert accessibility_faults(page) == []
    press(page, "Open sales (asset)")
    expect(page.locator("[data-reason]").first).to_contain_text("load/save_sales")
    assert accessibility_faults(page) == []


def test_a_clearing_exercise_keeps_its_steps_in_another_dag_over_a_reload(page):
    page.goto("lessons/incidents/too-much-milk/")
    exercise = page.locator('[data-exercise="reorder-rerun"]')
    press(exercise, "Open load_stock")
    for column, tries in (2, 4), (4, 8):
        exercise.locator('[data-row="download"]').nth(column).click()
        press(exercise, "Clear with downstream")
        expect(exercise).to_contain_text(f"New tries so far: {tries}")
    page.reload()
    expect(check(exercise)).to_have_attribute("data-verdict", "pass")

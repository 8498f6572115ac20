"""The pictures, used as a reader uses them."""

import gzip

import pytest
from playwright.sync_api import expect

from tests.browser.learner import accessibility_faults, press, show

IMPORTS = "from airflow.sdk import DAG, Label, TaskGroup, chain, task\n"
OUTAGE = """
scenario:
  steps:
    - {at: 2026-03-01, unpause_until: 2026-03-03 12:00}
    - {at: 2026-03-01 12:00, suppose: {fail: [pull_returns]}}
    - {at: 2026-03-02 12:00, suppose: {fail: []}}
"""


def daily_report(kind, options=""):
    return f"```yaml {kind}\nfile: daily_report.py\n{options}\n```"


def node(within, task_id):
    return within.locator(f'svg [data-task="{task_id}"]')


def test_the_home_page_spreads_a_failure_with_no_python_and_within_500_kb(page):
    responses = []
    page.on("response", lambda response: responses.append(response))
    page.goto("")
    node(page, "pull_returns").click()
    expect(node(page, "send_report")).to_have_attribute("data-state", "upstream_failed")
    expect(page.locator("[data-run-state]")).to_have_attribute("data-run-state", "failed")
    expect(node(page, "pull_sales")).to_have_attribute("data-state", "success")
    expect(page.locator("[data-diagram] [data-task][data-state]")).to_have_count(4)
    assert not any("wasm" in response.url for response in responses)
    assert sum(len(gzip.compress(each.body())) for each in responses if each.ok) < 500_000

    press(page, "Ask why")
    node(page, "send_report").click()
    expect(page.locator("dt:text-is('Root cause') + dd")).to_contain_text("pull_returns")


def test_a_run_can_be_stepped_scrubbed_and_questioned_by_keyboard(page):
    show(page, daily_report("figure", "start: beginning\nscenario: {fail: [pull_returns], minutes: {pull_sales: 3}}"))
    expect(page.locator('svg [data-state="none"]')).to_have_count(4)
    while node(page, "send_report").get_attribute("data-state") == "none":
        page.get_by_role("button", name="Step forward").press("Enter")
    expect(node(page, "pull_sales")).to_have_attribute("data-state", "running")
    page.get_by_role("slider").press("End")
    expect(node(page, "pull_sales")).to_have_attribute("data-state", "success")

    node(page, "build_report").press("ArrowRight")
    page.keyboard.press("Enter")
    why = page.locator('[data-why="send_report"]')
    expect(why).to_contain_text("all_success")
    expect(why).to_contain_text("None, so there is no log")
    why.get_by_role("button", name="pull_returns failed").press("Enter")
    expect(page.locator('[data-why="pull_returns"]')).to_contain_text("Try 1")
    expect(page.locator('[data-why="pull_returns"]')).to_be_focused()

    page.get_by_text("This run as text").press("Enter")
    expect(page.get_by_role("list", name="Tasks")).to_contain_text("send_report is downstream of build_report")


def test_two_nights_share_one_clock(page):
    nights = "side_by_side: true\nscenarios: {Down: {fail: [pull_returns]}, Empty: {skip: [pull_returns]}}"
    show(page, daily_report("figure", f"start: beginning\n{nights}"))
    down, empty = (node(page.locator("[data-diagram]").nth(side), "send_report") for side in (0, 1))
    while down.get_attribute("data-state") == "none":
        assert empty.get_attribute("data-state") == "none"
        press(page, "Step forward")
    assert (down.get_attribute("data-state"), empty.get_attribute("data-state")) == ("upstream_failed", "skipped")


def test_each_outcome_of_a_race_replays(new_page):
    page = new_page(reduced_motion="reduce")
    show(page, daily_report("races", "scenario: {fail: [pull_sales], skip: [pull_returns]}"))
    for run_state, task_state in [("success", "skipped"), ("failed", "upstream_failed")]:
        page.get_by_role("button", name=f"run {run_state}").click()
        assert node(page, "send_report").get_attribute("data-state") == task_state


def test_mapped_instances_have_their_own_logs_and_labels_stay_text(page):
    hostile = '"]; <img src=x onerror=alert(1)> %%{init}%% `direction TB`'
    source = f"""{IMPORTS}
with DAG("mapped"):
    @task
    def load(region):
        print("<b>loading</b>", 10 // region)
    with TaskGroup("end"):
        task(print, task_id="start")() >> Label({hostile!r}) >> load.expand(region=[1, 0, 2])
"""
    show(page, f"```python figure\n{source}```")
    expect(page.locator(".graph-edge-labels")).to_contain_text("<img")
    drawn = "".join(page.locator(".graph-edge-labels tspan").all_text_contents())
    assert drawn.replace(" ", "") == hostile.replace(" ", "")  # A line may wrap within a word.
    expect(node(page, "end.load")).to_contain_text("failed 1/3")
    node(page, "end.load").click()
    expect(page.locator(".log")).to_contain_text("ZeroDivisionError")
    press(page, "[2] success")
    expect(page.locator(".log")).to_contain_text("<b>loading</b> 5")


def test_a_task_can_be_found_and_read_among_300_on_a_phone(new_page):
    source = f"""{IMPORTS}
with DAG("large"):
    chain(*([task(print, task_id=f"step_{{layer}}_{{lane}}")() for lane in range(15)] for layer in range(20)))
"""
    page = new_page(viewport={"width": 360, "height": 740})
    show(page, f"```python figure\n{source}```")
    expect(page.locator("svg [data-task]")).to_have_count(300)
    press(page, "Fit")
    page.get_by_label("Find a task").fill("STEP_17_9")
    page.locator(".graph-window").scroll_into_view_if_needed()
    expect(node(page, "step_17_9")).to_be_in_viewport(ratio=0.99)
    assert node(page, "step_17_9").locator(".graph-name").bounding_box()["height"] >= 11


def test_a_grid_clears_reruns_and_undoes(page):
    show(page, daily_report("grid", OUTAGE))
    square = lambda row: page.locator(f'[data-run*="2026-03-02"][data-row="{row}"]')  # noqa: E731
    square("pull_returns").click()
    press(page.locator(".why"), "Clear")
    expect(square("pull_returns")).to_have_attribute("data-state", "success")
    expect(square("send_report")).to_have_attribute("data-state", "upstream_failed")
    press(page, "Undo")
    expect(square("pull_returns")).to_have_attribute("data-state", "failed")
    press(page, "Clear with downstream")
    expect(square("")).to_have_attribute("data-state", "success")
    expect(page.get_by_text("New tries so far: 3")).to_be_visible()


def test_a_grid_deploys_the_reader_s_edit_and_backfills(page):
    cell = "```python cell\n---\nname: night\nfile: daily_report.py\n---\n```"
    grid = "::: grid {from: night, actions: [deploy, backfill], scenario: {logical_date: 2026-03-01}}"
    show(page, f"{cell}\n\n{grid}")
    press(page, "Deploy my edit")
    expect(page.get_by_text("already deployed")).to_be_visible()
    editor = page.locator("[data-cell]").get_by_role("textbox")
    editor.fill(editor.inner_text().replace("return [30]", "raise OSError('gone')"))
    press(page, "Deploy my edit")
    page.get_by_text("Backfill a range").click()
    page.get_by_label("First logical date").fill("2026-02-27T00:00")
    press(page, "Backfill")
    expect(page.locator('[data-row="pull_returns"][data-state="failed"]')).to_have_count(2)
    expect(page.locator('[data-row="pull_returns"][data-state="success"]')).to_have_count(1)


def test_the_timeline_and_the_rules_follow_their_controls(page):
    show(page, "::: timeline {start_date: 2026-03-28}\n\n::: rules {parents: [success, skipped]}")
    press(page, "Data interval (Airflow 2)")
    page.get_by_label("Time zone").fill("Europe/Berlin")
    expect(page.locator(".timeline")).to_contain_text("Mar 29 00:00 to Mar 30 00:00 (23 h)")
    page.get_by_label("Schedule").fill("nightly")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert").filter(has_text="nightly")).to_be_visible()

    expect(page.locator("[data-rule]")).to_have_count(13)
    expect(page.locator('[data-rule="none_failed"]')).to_have_attribute("data-result", "run")
    press(page.get_by_role("group", name="State of upstream task B"), "failed")
    expect(page.locator('[data-rule="none_failed"]')).to_have_attribute("data-result", "upstream_failed")


@pytest.mark.parametrize(("scheme", "width"), [("light", 360), ("dark", 1280)])
def test_every_picture_is_accessible_and_fits(new_page, scheme, width):
    page = new_page(color_scheme=scheme, viewport={"width": width, "height": 800}, reduced_motion="reduce")
    page.goto("manual/figures/")
    node(page, "pull_returns").first.click()
    page.locator('[data-row="send_report"]').first.click()
    expect(page.locator(".mermaid-fence svg:visible")).to_contain_text("up_for_retry")
    assert not accessibility_faults(page)

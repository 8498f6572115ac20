"""The playground, as somebody with a DAG of their own uses it."""

import pytest
from playwright.sync_api import expect

from dagschool_tools.pages.course import lessons
from dagschool_tools.pages.playground import presets
from tests.browser.learner import accessibility_faults, press, saved, write
from tests.browser.test_share_links import link_to
from tests.dags import dag_file

MARKUP = "<img src=x onerror=alert(1)>"
STORES = f"""\
from datetime import datetime
from airflow import DAG
from airflow.decorators import task
from airflow.models import Variable
from airflow.operators.dummy import DummyOperator
from airflow.sdk import Label
from shop.operators import LoadOperator

with DAG("stores", schedule_interval="@daily", start_date=datetime(2026, 3, 1)):
    @task
    def listing():
        print("{MARKUP}")
        raise ValueError("The code ran.")

    loads = LoadOperator.partial(task_id="load").expand(store=listing())
    for region in Variable.get("regions", deserialize_json=True):
        loads >> Label("{MARKUP}") >> DummyOperator(task_id=f"report_{{region}}")

with DAG("second"):
    DummyOperator(task_id="end")
"""
WIDE = dag_file("""
    start, tidy = ok("start"), ok("tidy", trigger_rule="all_done")
    for n in range(100):
        start >> ok(f"pull_{n}") >> ok(f"clean_{n}") >> ok(f"load_{n}") >> tidy
""")
BRING_IN = """(target, [kind, text]) => {
  const data = new DataTransfer();
  if (kind === "paste") data.setData("text/plain", text);
  else data.items.add(new File([text], "dag.py"));
  const Event = kind === "paste" ? ClipboardEvent : DragEvent;
  target.dispatchEvent(new Event(kind, { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true }));
}"""


def visit(page, fragment=""):
    page.goto(f"playground/{fragment}")
    return page.locator(".playground")


def code(playground):
    return playground.get_by_label("Your DAG file")


def bring_in(playground, kind, text):
    code(playground).press("ControlOrMeta+a")
    code(playground).evaluate(BRING_IN, [kind, text])


def open_file(playground, data):
    playground.locator("input[type=file][multiple]").set_input_files(
        {"name": "dag.py", "mimeType": "text/x-python", "buffer": data}
    )


def expect_state(playground, task_id, state):
    expect(playground.locator(f'[data-task="{task_id}"]')).to_have_attribute("data-state", state)


def test_the_sample_answers_each_question(page):
    playground = visit(page)
    expect(page.locator("article")).to_contain_text("stays in this browser")
    playground.locator('[data-task="pick_load"]').click()
    playground.get_by_label("What pick_load chooses").select_option("follows full_refresh")
    expect_state(playground, "merge_changes", "skipped")
    playground.get_by_label("Simulate that").select_option("wait_for_export")
    press(playground, "fails")
    expect_state(playground, "publish", "upstream_failed")
    expect(playground).to_contain_text("reached no leaf")
    assert not accessibility_faults(page)

    press(playground, "Clear")
    expect(playground).to_contain_text("This would rerun wait_for_export, pick_load, full_refresh and tidy_up.")
    press(playground, "Next runs")
    playground.get_by_label("If it is unpaused at").fill("2026-05-04T09:00")
    expect(playground.locator(".timeline-run").nth(1)).to_contain_text("May 5 00:00")
    press(playground, "SQL")
    write(
        console := playground.locator("[data-console]"),
        f"SELECT '{MARKUP}', count(*) FROM task_tries WHERE state = 'failed'",
    )
    press(console, "Run")
    expect(console.locator("td")).to_have_text([MARKUP, "3"])

    press(playground, "Review")
    dead = playground.locator('[data-review="complete"] [data-finding="skipped_join"]')
    expect(dead).to_contain_text("publish is skipped whichever path")
    press(dead, "Show the replay")
    expect_state(dead, "publish", "skipped")
    playground.locator('[data-finding="green_failure"] a').first.click()
    expect(page.locator("h1")).to_contain_text("The green run that failed")

    page.get_by_role("link", name="Open in playground").first.click()
    expect(playground).to_contain_text("Nothing has run")
    press(playground, "Back to my draft")
    expect_state(playground, "wait_for_export", "failed")


def test_a_file_of_ones_own(page):
    playground = visit(page)
    open_file(playground, STORES.replace("    ", "\t").replace("\n", "\r\n").encode("utf-8-sig"))
    expect_state(playground, "listing", "success")
    expect(playground.locator(".ds-notice")).to_contain_text("A stand-in may have decided this graph's shape")
    expect(playground.locator("[data-version]")).to_contain_text("loads only on Airflow 2.11")
    press(playground, "Upgrade")
    press(playground.locator('[data-change="spelling"]', has_text="schedule_interval"), "line 9")
    expect(code(playground)).to_be_focused()
    press(playground, "Graph")

    playground.get_by_text("Variables: 0 of 1 set").click()
    playground.get_by_label("regions", exact=True).fill('["north"]')
    playground.get_by_label("Simulate that").focus()
    expect_state(playground, "report_north", "success")
    playground.get_by_label("Simulate that").select_option("load")
    playground.get_by_label("Instances", exact=True).fill("0")
    expect_state(playground, "report_north", "skipped")

    playground.get_by_label("Run the code").check()
    expect_state(playground, "listing", "failed")
    playground.locator('[data-task="listing"]').click()
    expect(playground.locator(".log")).to_contain_text(MARKUP)
    expect(playground.locator("img")).to_have_count(0)
    press(playground, "Copy as Mermaid")
    mermaid = playground.get_by_label("Mermaid text").input_value()
    assert mermaid.startswith("flowchart") and "<img" not in mermaid
    with page.expect_download() as download:
        press(playground, "Download")
    assert (download.value.suggested_filename, download.value.path().read_text()) == (
        "stores.py",
        STORES.replace("    ", "\t"),
    )

    page.reload()
    expect_state(playground, "listing", "failed")
    playground.get_by_label("This file has 2 DAGs").select_option("second")
    expect_state(playground, "end", "success")
    for kind in ("paste", "drop"):
        bring_in(playground, kind, dag_file(f'bad("{kind}")').replace("\n", "\r\n"))
        expect_state(playground, kind, "success")
    press(playground, "Bring that back")
    for refuse, words in [
        (lambda: open_file(playground, "café".encode("utf-16")), "Save it as UTF-8"),
        (lambda: bring_in(playground, "paste", "#" * 500_001), "at most 500,000 characters"),
    ]:
        refuse()
        expect(playground.get_by_role("alert")).to_contain_text(words)
        assert 'bad("paste")' in saved(page, "playground", "draft")["source"]


def test_a_link_runs_nothing_until_run_and_leaves_the_draft_alone(page):
    playground = visit(page)
    bring_in(playground, "paste", dag_file('ok("shared") >> ok("below")'))
    playground.locator('[data-task="shared"]').click()
    press(playground, "skips")
    expect_state(playground, "below", "skipped")
    press(playground, "Share")
    link = playground.get_by_label("Share link").input_value()
    bring_in(playground, "paste", mine := dag_file('ok("mine")'))
    expect_state(playground, "mine", "success")

    page.add_init_script("""
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message, ...rest) {
          top.asked ||= JSON.stringify(message.argumentList?.[0]?.value?.slice?.(0, 20) ?? "").includes("source");
          post.call(this, message, ...rest);
        };
    """)
    page.goto(link)
    expect(playground).to_contain_text("Nothing has run")
    code(playground).press("ControlOrMeta+End")
    page.keyboard.insert_text("# edited")
    page.reload()
    playground.get_by_label("Run the code").check()
    expect(playground).to_contain_text("Nothing has run")
    assert not page.evaluate("window.asked")
    press(playground, "Run")
    expect_state(playground, "below", "skipped")
    assert page.evaluate("window.asked")
    expect(code(playground)).to_contain_text("# edited")

    page.evaluate("link => { location.hash = link }", link_to({}, version=2))
    expect(playground.get_by_role("alert")).to_contain_text("newer Dagschool")
    playground.get_by_label("A DAG from a lesson").select_option(lessons()[0].title)
    expect(playground.locator("[data-task]").first).to_be_visible()
    assert saved(page, "playground", "draft")["source"] == mine


def test_no_text_of_the_readers_is_lost_on_the_way(page):
    def add(words):
        code(playground).press("ControlOrMeta+End")
        page.keyboard.insert_text(words)

    def small(name):
        return f'from airflow.sdk import DAG\ndag = DAG("{name}")\n'

    playground = visit(page)
    bring_in(playground, "paste", small("pasted"))
    add("# one")
    for name in ("linked", "linked_too"):
        page.evaluate("link => { location.hash = link }", link_to({"source": small(name), "scenario": {}}))
        expect(code(playground)).to_contain_text(f'"{name}"')
        add(f"# in {name}")
    open_file(playground, small("opened").encode())
    expect(code(playground)).to_contain_text("opened")
    code(playground).press("ControlOrMeta+z")
    page.reload()
    expect(code(playground)).to_contain_text("opened")

    playground.get_by_text("Your other work (3)").click()
    row = lambda name: playground.locator(".playground-other-work li", has=page.get_by_text(name, exact=True))  # noqa: E731
    press(row("linked"), "Delete")
    press(playground, "Undo")
    for name, words in ("linked", "# in linked"), ("pasted", "# one"), ("opened", '"opened"'):
        press(row(name), "Open")
        expect(code(playground)).to_contain_text(words)
    expect(playground.locator(".playground-other-work li code")).to_have_text(["pasted", "linked_too", "linked"])


def test_300_tasks_can_be_read_and_asked_about(page):
    playground = visit(page)
    open_file(playground, WIDE.encode())
    expect(playground.locator("[data-task]")).to_have_count(302)
    press(playground, "Review")
    expect(playground.locator('[data-review="complete"] [data-finding]')).to_contain_text("run succeeds when")
    press(playground, "Graph")
    playground.get_by_label("Find a task").fill("clean_73")
    press(playground, "fails")
    press(playground.locator('[data-state-count="upstream_failed"]'), "load_73")
    playground.locator(".graph-window").scroll_into_view_if_needed()
    expect(playground.locator('[data-task="load_73"]')).to_be_in_viewport()
    assert playground.locator('[data-task="load_73"] .graph-name').bounding_box()["height"] >= 11


@pytest.mark.parametrize(("scheme", "width"), [("light", 360), ("dark", 1400)])
def test_every_pane_is_accessible(new_page, scheme, width):
    page = new_page(color_scheme=scheme, viewport={"width": width, "height": 800}, reduced_motion="reduce")
    playground = visit(page)
    open_file(playground, STORES.encode())
    playground.locator('[data-task="load"]').click()
    press(playground, "Share")
    panes = {"Graph": ".why", "Review": "[data-review]", "Clear": ".graph-mark", "SQL": "[data-console]"}
    for pane, awaited in (panes | {"Next runs": ".timeline", "Upgrade": ".playground-comparison"}).items():
        press(playground, pane)
        expect(playground.locator(awaited).first).to_be_visible()
        assert not accessibility_faults(page)


def test_every_preset_plays_in_the_browsers_python(pyodide):
    found = list(presets(lessons()))
    requests = [{"op": op, **preset} for preset in found for op in ("playground", "dag_review", "dag_upgrade")]
    assert len(found) > 10
    assert [each["error"] for each in pyodide.handle(requests) if "error" in each] == []

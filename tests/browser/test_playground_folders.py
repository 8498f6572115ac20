"""The playground with a folder of one's own, with either version of Airflow, and on other dates."""

import pytest
from playwright.sync_api import expect

from tests.browser.learner import accessibility_faults, press, write
from tests.browser.test_playground import code, expect_state, open_file, visit
from tests.browser.test_playground_drafts import shared
from tests.browser.test_share_links import link_to
from tests.folders import CHECKOUT, write_files, zipped

OLD = CHECKOUT["shop/dags/old.py"]


def open_folder(playground, folder):
    playground.locator("input[webkitdirectory]").set_input_files(folder)


def open_files(playground, files):
    given = [{"name": name, "mimeType": "application/octet-stream", "buffer": data} for name, data in files.items()]
    playground.locator("input[type=file][multiple]").set_input_files(given)


def report(playground, question):
    """Once it is whole."""
    found = playground.locator(f'[data-report="{question}"][aria-busy="false"]')
    expect(found).to_be_attached()
    return found


def drop(page, path):
    """As from the desktop, which alone can drop a folder."""
    box = page.locator(".playground-top").bounding_box()
    data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
    session = page.context.new_cdp_session(page)
    for kind in "dragEnter", "dragOver", "drop":
        session.send("Input.dispatchDragEvent", {"type": kind, "x": box["x"] + 5, "y": box["y"] + 5, "data": data})


def test_a_dropped_folder_is_played_edited_and_kept(page, tmp_path):
    playground = visit(page)
    expect_state(playground, "publish", "skipped")
    drop(page, write_files(tmp_path, CHECKOUT) / "shop")
    listed = report(playground, "list")
    expect(listed.locator(".chips button")).to_have_text(["old", "stores"])
    expect(listed.locator("[data-load-error]")).to_contain_text(["SystemExit", "ZeroDivisionError"])
    press(listed, "stores")
    playground.get_by_label("Run the code").check()
    expect(playground).to_contain_text("The task code was run")
    playground.locator('[data-task="load_south"]').click()
    expect(playground.locator(".log")).to_contain_text("from_the_template")
    playground.locator('[data-task="tidy"]').click()
    press(playground.locator(".why"), "../plugins/tidying.py, line 4")
    expect(playground.get_by_label("Text of shop/plugins/tidying.py")).to_be_focused()

    playground.get_by_label("File to edit").select_option("shop/logo.png")
    expect(playground).to_contain_text("not a text file")
    playground.get_by_label("File to edit").select_option("shop/dags/yaml/stores.yaml")
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    expect(other_tab.locator(".cm-content")).to_contain_text("north")
    write(playground, "stores: [east]")
    expect(other_tab.locator(".cm-content")).to_contain_text("east")
    other_tab.close()
    expect(playground).to_contain_text("The code has changed since this run")
    page.keyboard.press("ControlOrMeta+Enter")
    expect_state(playground, "load_east", "success")
    assert shared(playground)["source"] == "stores: [east]"
    expect(playground).to_contain_text("only the open file, shop/dags/yaml/stores.yaml")

    page.reload()
    expect_state(playground, "load_east", "success")
    press(playground, "Clear")
    expect(playground).to_contain_text("This would rerun load_east and tidy.")
    press(playground, "SQL")
    press(playground.locator("[data-console]"), "Run")
    expect(playground.locator("[data-console] table").last).to_contain_text("load_east")

    press(playground, "Back to my draft")
    expect_state(playground, "publish", "skipped")
    press(playground.locator("[data-folders]"), "Open")
    expect_state(playground, "load_east", "success")
    address = page.url
    press(playground, "Back to my draft")
    page.once("dialog", lambda dialog: dialog.accept())
    press(playground.locator("[data-folders]"), "Delete")
    expect(playground.locator("[data-folders]")).to_have_count(0)
    page.goto(address)
    expect(playground.get_by_role("alert")).to_contain_text("not in this browser")


@pytest.mark.parametrize(("scheme", "width"), [("light", 360), ("dark", 1400)])
def test_a_zip_is_reviewed_and_upgraded_by_keyboard(new_page, scheme, width):
    page = new_page(color_scheme=scheme, viewport={"width": width, "height": 800}, reduced_motion="reduce")
    playground = visit(page)
    open_files(playground, {"shop.zip": zipped(CHECKOUT)})
    report(playground, "list")
    playground.get_by_text("Dates: pick one").press("Enter")
    assert not accessibility_faults(page)

    playground.get_by_role("button", name="Review all").press("Enter")
    reviewed = report(playground, "review")
    expect(playground).to_contain_text("1 finding in 2 DAGs (1 green_failure).")
    reviewed.locator('[data-dag="stores"] summary').press("Enter")
    reviewed.get_by_role("button", name="Show the replay").press("Enter")
    expect_state(reviewed, "tidy", "success")
    assert not accessibility_faults(page)

    playground.get_by_role("button", name="Upgrade all").press("Enter")
    upgraded = report(playground, "upgrade")
    upgraded.locator('[data-dag="old"] summary').press("Enter")
    expect(upgraded.locator('[data-change="dates"]')).to_contain_text('schedule=CronDataIntervalTimetable("0 0 * * *"')
    expect(upgraded).to_contain_text("cannot see your airflow.cfg")
    assert not accessibility_faults(page)
    upgraded.get_by_role("button", name="raises.py, line 2").press("Enter")
    expect(playground.get_by_label("Text of shop/dags/raises.py")).to_be_focused()
    page.keyboard.insert_text("# ")
    expect(playground.locator(".cm-line").nth(1)).to_have_text("# 1 / 0")


def test_no_file_stops_or_changes_the_others(page):
    bodies = {
        "a_hangs.py": "while True: pass",
        "b_dies.py": "import os; any(map(os._exit, [1]))",
        "c_deletes.py": "import pathlib; pathlib.Path(__file__).with_name('name.txt').unlink(); dag = DAG('deletes')",
        "d_reads.py": "import pathlib; dag = DAG(pathlib.Path(__file__).with_name('name.txt').read_text())",
    }
    files = {name: f"from airflow.sdk import DAG\n{body}\n".encode() for name, body in bodies.items()}
    playground = visit(page)
    open_files(playground, files | {"name.txt": b"reads"})
    listed = report(playground, "list")
    expect(listed.locator(".chips button")).to_have_text(["deletes", "reads"])
    expect(listed.locator("[data-load-error]")).to_contain_text(["still running after 10 seconds", "crashed Python"])


def test_past_a_limit_a_folder_or_a_zip_is_refused(page, tmp_path):
    playground = visit(page)
    open_files(playground, {"a.zip": zipped({"../a.py": OLD})})
    expect(playground.get_by_role("alert")).to_contain_text("leads out of it: ../a.py. Nothing was changed.")
    with (tmp_path / "data.bin").open("wb") as file:
        file.truncate(64_000_001)
    open_folder(playground, tmp_path)
    expect(playground.get_by_role("alert")).to_contain_text("A folder can be at most 64 MB")
    expect(code(playground)).to_contain_text("two mistakes")


def test_the_version_switch_and_a_link_from_the_checkbox(page):
    playground = visit(page, link_to({"source": OLD, "scenario": {"what_if": True, "airflow2": False}}))
    press(playground, "Run")
    expect(playground.locator("[data-version]")).to_contain_text("loads only on Airflow 2.11")
    expect(playground.get_by_label("Version")).to_have_value("automatic")
    playground.get_by_label("Version").select_option("Airflow 3.4")
    expect(playground.get_by_role("alert")).to_contain_text("Line")
    press(playground, "Remove: played as Airflow 3.4")
    expect_state(playground, "report", "success")


@pytest.mark.parametrize("zone", ["tz.gettz", "pytz.timezone"])
def test_dates_are_picked_and_shown_in_the_zone_of_the_dag(page, zone):
    imports = "import pytz\nfrom dateutil import tz\n"
    playground = visit(page)
    open_file(playground, (imports + OLD.replace("3, 1)", f'3, 1, tzinfo={zone}("Asia/Tokyo"))')).encode())
    expect_state(playground, "report", "success")
    playground.get_by_text("Dates: pick one").click()
    dates = playground.locator(".playground-dates")
    dates.get_by_label("Logical date (Asia/Tokyo)").fill("2026-04-02T06:30")
    press(dates, "Use these dates")
    expect(playground.locator(".picture-head")).to_contain_text("2026-04-01 21:30 UTC (manual)")
    expect(playground.locator(".playground-scenario")).to_contain_text("for 2026-04-02 06:30 UTC+09:00")
    dates.get_by_role("combobox").select_option("backfill")
    dates.get_by_label("First logical date").fill("2026-03-05T00:00")
    dates.get_by_label("Last logical date").fill("2026-03-07T00:00")
    press(dates, "Use these dates")
    expect(dates.locator(".timeline-run")).to_contain_text([f"backfill: Mar {day} 00:00" for day in (5, 6, 7)])
    expect(dates).to_contain_text("Times in Asia/Tokyo")

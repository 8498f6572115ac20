"""Follows the lesson on Airflow's UI with the downloaded capstone, and takes its screenshots."""

import re
import sqlite3
import subprocess
import time
from base64 import b64decode
from contextlib import closing

from playwright.sync_api import expect, sync_playwright

from dagschool_tools.browser import launch_chromium
from tests.conformance.downloads import PATIENCE, reader_variables
from tests.conformance.real import ROOT

LESSON = ROOT / "lessons/real-airflow/run-it-on-your-machine.md"
IMAGES = ROOT / "docs/images/airflow-ui"
WINDOW = {"width": 1280, "height": 600}
TALL_WINDOW = WINDOW | {"height": 1200}  # for a whole dialog
RUNS = "SELECT run_type, state FROM dag_run WHERE dag_id = 'shop_load' ORDER BY logical_date"
WAITING = "SELECT task_id FROM task_instance WHERE state = 'up_for_reschedule'"
REPORTS = "SELECT state, COUNT(*) FROM dag_run WHERE dag_id = 'shop_report' GROUP BY state"


def take_screenshots(started):
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        page = browser.new_page(viewport=WINDOW, base_url=started.url, locale="en-US", timezone_id="UTC")
        page.set_default_timeout(60_000)
        reader = Reader(page, started)
        for step in reader.log_in, reader.grid, reader.logs, reader.graph, reader.clear, reader.backfill:
            step()


class Reader:
    def __init__(self, page, started):
        self.page, self.started = page, started
        run_ids = self._select("SELECT run_id FROM dag_run WHERE dag_id = 'shop_load' ORDER BY logical_date")
        self.first, _, self.failed = (f"/dags/shop_load/runs/{run_id}" for (run_id,) in run_ids)

    def log_in(self):
        self.page.goto("/")
        self.page.locator("input[name=username]").fill("admin")
        self.page.locator("input[name=password]").fill(self.started.password)
        self.page.keyboard.press("Enter")

    def grid(self):
        page = self.page
        page.get_by_role("link", name="Dags", exact=True).click()
        page.locator('a[href="/dags/shop_load"]').first.click()
        page.get_by_role("link", name="Runs", exact=True).click()
        edge = page.get_by_role("separator").first.bounding_box()
        self._drag((edge["x"] + edge["width"] / 2, 500), (400, 500))
        expect(self._square(self.failed, "alert")).to_be_visible()
        self._save("grid")

    def logs(self):
        self._square(self.failed, "check_orders").click()
        expect(self.page.get_by_text("has a bad amount").first).to_be_attached()
        self._square(self.first, "publish").click()  # A traceback would show this machine's paths.
        expect(self.page.get_by_text("Done. Returned value")).to_be_visible()
        for group in self.page.get_by_text("Post Execute").all():  # A printed line that arrives late lands there.
            group.click()
        expect(self.page.get_by_text("Published 2026-03-01")).to_be_visible()
        self._save("logs")

    def graph(self):
        self.page.goto(self.failed)
        expect(self.page.get_by_text("2026-03-02 23:00:00").first).to_be_visible()
        self.page.keyboard.press("g")
        expect(self.page.locator(".react-flow__node", has_text="check_orders")).to_contain_text("failed")
        self.page.wait_for_timeout(3000)  # The layout settles.
        self._drag((500, 400), (385, 440))
        self._save("graph")
        self.page.keyboard.press("g")

    def clear(self):
        page = self.page
        fix = re.findall(r"```sh\n(.*?)```", LESSON.read_text(), re.DOTALL)[1]
        subprocess.run(["sh", "-ec", fix], cwd=self.started.folder, env=reader_variables(), check=True)
        page.set_viewport_size(TALL_WINDOW)
        page.goto(f"{self.failed}/tasks/load_orders")
        page.get_by_role("button", name="Press shift+c to clear").click()
        expect(page.get_by_text("Affected Tasks: 7")).to_be_visible()
        self._save("clear", page.get_by_role("dialog"))
        page.get_by_role("button", name="Confirm").click()
        self._wait_for(RUNS, [("manual", "success")] * 2 + [("manual", "queued")])
        time.sleep(10)  # Many passes of the scheduler.
        assert self._select(RUNS)[-1] == ("manual", "queued")
        page.locator("[data-scope=switch][data-part=control]").first.click()
        self._wait_for(RUNS, [("manual", "success")] * 3 + [("scheduled", "running")])
        self._wait_for(WAITING, [("wait_for_export",)])
        self._wait_for(REPORTS, [("success", 3)])

    def backfill(self):
        self.page.set_viewport_size(TALL_WINDOW)
        self.page.get_by_role("button", name="Trigger Dag").click()
        dialog = self.page.get_by_role("dialog").first
        dialog.get_by_text("Backfill", exact=True).click()
        expect(dialog.get_by_text("Date Range")).to_be_visible()
        for date in "2026/03/03", "2026/03/04":
            dialog.get_by_text("Select date and time").first.click()
            self.page.get_by_placeholder("YYYY/MM/DD").fill(date)
            self.page.get_by_placeholder("HH:mm").fill("23:00")
            dialog.get_by_text("Date Range").click()
            expect(self.page.get_by_placeholder("HH:mm")).to_have_count(0)
        expect(dialog).to_contain_text("2 runs")
        self._save("backfill", dialog)
        dialog.get_by_role("button", name="Run Backfill").click()
        self._wait_for(RUNS, [("manual", "success")] * 3 + [("backfill", "success")] * 2 + [("scheduled", "running")])

    def _drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=5)
        self.page.mouse.up()

    def _square(self, run, task_id):
        return self.page.locator(f'a[href="{run}/tasks/{task_id}"]').first

    def _save(self, name, element=None):
        self.page.mouse.move(0, 0)
        self.page.wait_for_timeout(3000)  # Tooltips fade, and the last panels load.
        options = {"format": "webp", "quality": 80} | (
            {"clip": element.bounding_box() | {"scale": 1}} if element else {}
        )
        picture = self.page.context.new_cdp_session(self.page).send("Page.captureScreenshot", options)
        (IMAGES / f"{name}.webp").write_bytes(b64decode(picture["data"]))
        print("Saved", name, flush=True)

    def _select(self, query):
        with closing(sqlite3.connect(self.started.folder / "airflow-home/airflow.db", timeout=60)) as database:
            return database.execute(query).fetchall()

    def _wait_for(self, query, rows):
        deadline = time.monotonic() + PATIENCE
        while (found := self._select(query)) != rows:
            assert time.monotonic() < deadline, f"Expected {rows}, but Airflow has {found}."
            time.sleep(1)

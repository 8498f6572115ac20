"""The folder for real Airflow. `python -m tests.conformance afresh downloads` runs it there."""

import io
import json
import re
import sqlite3
from base64 import b64decode
from pathlib import Path
from zipfile import ZipFile

from dagschool.catalogue import load_exercise
from dagschool.service import handle

SOURCE = """from datetime import datetime
from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import DAG, task

with DAG("my.shop", schedule="@daily", start_date=datetime(2026, 3, 1), catchup=True):
    @task(pool="api")
    def load():
        SqliteHook("shop").run("INSERT INTO sales VALUES ('from a task')")
    load()
"""


def download(source=SOURCE, **scenario):
    reply = handle({"op": "download", "source": source, "scenario": scenario})
    archive = ZipFile(io.BytesIO(b64decode(reply["zip"])))
    return reply, {name.removeprefix(f"{reply['name']}/"): archive.read(name).decode() for name in archive.namelist()}


def test_it_holds_the_file_and_what_the_file_needs():
    reply, files = download(fail=["load"], variables={"region": "eu"}, pools={"api": 2})
    setup = json.loads(files["setup.json"])
    assert files["dags/my_shop.py"] == SOURCE
    assert "cd my_shop\n" in files["README.md"]
    assert [each["connection_id"] for each in setup["connections"]] == ["shop", "sqlite_default"]
    assert setup["variables"] == [{"key": "region", "value": "eu"}]
    assert setup["pools"] == [{"name": "api", "slots": 2}]
    assert reply["left_behind"] == ["The simulated failure of `load`. The real code runs."]
    assert reply["left_behind"][0] in files["README.md"]


def test_the_warehouse_has_the_late_rows_but_not_those_that_tasks_wrote():
    _, files = download(
        warehouse="CREATE TABLE sales (note); INSERT INTO sales VALUES ('early')",
        steps=[{"sql": "INSERT INTO sales VALUES ('late')"}],
    )
    warehouse = sqlite3.connect(":memory:")
    warehouse.executescript(files["warehouse.sql"])
    assert warehouse.execute("SELECT * FROM sales").fetchall() == [("early",), ("late",)]


def test_a_dag_with_catchup_is_not_unpaused_and_gets_at_most_ten_runs():
    reply, files = download(succeed=["load"], steps=[{"unpause_until": "2026-03-12"}])
    setup = json.loads(files["setup.json"])
    assert setup["unpause"] == []
    assert [run["trigger"]["logical_date"][:10] for run in setup["runs"]] == [f"2026-03-{n:02}" for n in range(1, 11)]
    assert all(run["trigger"]["drain_dag"] for run in setup["runs"])
    assert "All but the first 10 of the 12 runs." in reply["left_behind"]


def test_a_consumer_is_unpaused_and_left_to_get_its_own_runs():
    exercise = load_exercise("capstone-month")
    reply, files = download(exercise.solution, **exercise.check["scenario"])
    setup = json.loads(files["setup.json"])
    assert setup["unpause"] == ["shop_report"]
    assert [run["dag_id"] for run in setup["runs"]] == ["shop_load"] * 3
    assert reply["left_behind"] == []


def test_a_file_that_airflow_3_cannot_load_is_refused():
    source = 'from airflow import DAG\nDAG("old", schedule_interval=None).doc_md = ""\n'
    reply = handle({"op": "download", "source": source, "scenario": {"airflow2": True}})
    assert "schedule_interval" in reply["error"]["message"]


def test_it_installs_the_versions_that_the_simulator_is_compared_with():
    pinned = (Path(__file__).parents[1] / "conformance/airflow-requirements.txt").read_text().splitlines()
    wanted = re.findall(r'"(apache-airflow.*)"', download()[1]["start.py"])
    assert wanted
    assert {*wanted} <= {*pinned}

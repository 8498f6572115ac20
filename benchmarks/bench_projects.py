"""Folders and linked DAGs, at a usual size and at ten times that. Each is a process of its own, timed by its CPU."""

import json
import sys
import tempfile
from pathlib import Path

from benchmarks.bench_engine import measure
from benchmarks.harness import Bench, print_table

HELPER = 'def tables():\n    return [f"table_{n}" for n in range(15)]\n'
IN_A_FOLDER = """\
from datetime import datetime
from airflow import DAG
from airflow.decorators import task
from airflow.operators.empty import EmptyOperator
from airflow.providers.snowflake.operators.snowflake import SnowflakeCheckOperator
from helper import tables

with DAG("dag_NUMBER", schedule="@daily", start_date=datetime(2026, 1, 1)):
    pick = task.branch(task_id="pick")(lambda params: "full" if params else "changes")()
    loads = [task(task_id=name)(lambda ds: ds)() for name in ("full", "changes")]
    join = EmptyOperator(task_id="join", trigger_rule="none_failed_min_one_success")
    checks = [SnowflakeCheckOperator(task_id=table, sql="SELECT '{{ ds }}'") for table in tables()]
    pick >> loads >> join >> checks >> EmptyOperator(task_id="end")
"""
LINKED = """\
from datetime import datetime
from airflow.providers.standard.sensors.external_task import ExternalTaskSensor
from airflow.sdk import DAG, Asset, task

for n in range(COUNT):
    waits = LINK == "sensors" and n % 5
    schedule = [Asset(f"table_{n - 1}")] if LINK == "assets" and n % 5 else "@hourly"
    with DAG(f"dag_{n}", schedule=schedule, start_date=datetime(2026, 3, 1), catchup=True):
        load = task(task_id="load", outlets=[Asset(f"table_{n}")])(lambda: 1)()
        if waits:
            ExternalTaskSensor(task_id="wait", external_dag_id=f"dag_{n - 1}", mode="reschedule") >> load
"""
A_WEEK = {"steps": [{"unpause_until": "2026-03-07T23:30"}]}
COMMAND = Path(sys.executable).with_name("dagschool")
IN_THE_API = "import dagschool, sys; assert dagschool.review(sys.argv[1]).ok"

Command = list[str | Path]


def folder_of(scratch: Path, count: int) -> Path:
    (folder := scratch / f"folder_{count}" / "dags").mkdir(parents=True, exist_ok=True)
    (folder / "helper.py").write_text(HELPER)
    for number in range(count):
        (folder / f"dag_{number}.py").write_text(IN_A_FOLDER.replace("NUMBER", str(number)))
    return folder


def a_week_of(scratch: Path, link: str, count: int) -> Command:
    (file := scratch / f"{link}_{count}.py").write_text(LINKED.replace("COUNT", str(count)).replace("LINK", repr(link)))
    (scenario := scratch / "week.json").write_text(json.dumps(A_WEEK))
    return [COMMAND, "run", file, "--scenario", scenario, "--json"]


def run(bench: Bench) -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        folders = [folder_of(scratch, count) for count in (200, 2_000)]
        jobs: dict[str, list[Command]] = {
            f"{command}, 200 files": [[COMMAND, command, folder, "--json"] for folder in folders]
            for command in ("review", "upgrade", "what-if")
        }
        jobs["review() in the API, 200 files"] = [[sys.executable, "-c", IN_THE_API, folder] for folder in folders]
        for link in ("assets", "sensors"):
            jobs[f"A week of 20 hourly DAGs, linked by {link}"] = [a_week_of(scratch, link, n) for n in (20, 200)]
        rows = []
        for title, commands in jobs.items():
            (_, small, small_memory), (_, large, large_memory) = map(measure, commands)
            ratios = f"{large / small:.1f}", f"{large_memory / small_memory:.1f}"
            rows.append([title, f"{small:.2f} s", f"{large:.2f} s", *ratios])
    print_table("Ten times the DAGs (target: at most 12)", ["Job", "Usual", "Ten times", "Time", "Memory"], rows)

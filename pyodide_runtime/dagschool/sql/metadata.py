"""The metadata tables of a simulation."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import Final

from dagschool.protocol.dags import DagView, InstanceView, RunView, TryView
from dagschool.sql.clock import timestamp

Record = tuple[str, Mapping[str, object]]  # a table's name, and one row for it

# The first two tables begin with the fixture's columns, so that a query written for one works on the other.
SCHEMA = """
CREATE TABLE metadata.orchestrator_runs (
    run_id TEXT, dag_id TEXT, logical_date TEXT, data_interval_start TEXT, data_interval_end TEXT,
    run_type TEXT, state TEXT, started_at TEXT, ended_at TEXT, run_after TEXT
);
CREATE TABLE metadata.task_instances (
    run_id TEXT, task_id TEXT, state TEXT, try_number INTEGER, duration_sec INTEGER,
    dag_id TEXT, map_index INTEGER, started_at TEXT, ended_at TEXT
);
CREATE TABLE metadata.task_tries (
    run_id TEXT, task_id TEXT, state TEXT, try_number INTEGER, duration_sec INTEGER,
    dag_id TEXT, map_index INTEGER, started_at TEXT, ended_at TEXT, log TEXT
);
CREATE TABLE metadata.tasks (
    dag_id TEXT, task_id TEXT, operator TEXT, trigger_rule TEXT, retries INTEGER, mapped INTEGER
);
CREATE TABLE metadata.task_edges (dag_id TEXT, upstream_task_id TEXT, downstream_task_id TEXT);
"""
RUN_TIMES: Final = ("logical_date", "data_interval_start", "data_interval_end", "started_at", "ended_at", "run_after")
NEVER_RAN = {"started_at": None, "ended_at": None, "duration_sec": None}


def attach_metadata(connection: sqlite3.Connection, dag: DagView) -> None:
    """Add the tables that describe all the view's DAGs, beside the warehouse's own. Any earlier ones are replaced."""
    if any(name == "metadata" for _, name, _ in connection.execute("PRAGMA database_list")):
        connection.execute("DETACH metadata")
    connection.executescript(f"ATTACH ':memory:' AS metadata; {SCHEMA}")
    tables = defaultdict(list)
    for each in dag, *dag.get("others", ()):
        for table, row in _records(each):
            tables[table].append({**row, "dag_id": each["dag_id"]})
    for table, rows in tables.items():
        columns = [column[1] for column in connection.execute(f"PRAGMA metadata.table_info({table})")]
        connection.executemany(f"INSERT INTO metadata.{table} VALUES (:{', :'.join(columns)})", rows)


def _records(dag: DagView) -> Iterator[Record]:
    for task in dag["tasks"]:
        yield "tasks", task
        for parent in task["parents"]:
            yield "task_edges", {"upstream_task_id": parent, "downstream_task_id": task["task_id"]}
    for run in dag["runs"]:
        times = {key: _time(run[key]) for key in RUN_TIMES}
        yield "orchestrator_runs", {**run, **times, "state": run["run_state"]}
        yield from _task_records(run)


def _task_records(run: RunView) -> Iterator[Record]:
    """An instance carries the times of the try that its `try_number` names, if that try ran."""
    times = {}
    for attempt in run["tries"]:
        start, end = attempt["started_at"], attempt["ended_at"]
        seconds = round((datetime.fromisoformat(end) - datetime.fromisoformat(start)).total_seconds())
        timing = {"started_at": _time(start), "ended_at": _time(end), "duration_sec": seconds}
        times[_try_key(attempt)] = timing
        yield "task_tries", {**attempt, **timing, "run_id": run["run_id"]}
    for instance in run["tasks"]:
        yield "task_instances", {**instance, **times.get(_try_key(instance), NEVER_RAN), "run_id": run["run_id"]}


def _try_key(row: TryView | InstanceView) -> tuple[str, int, int]:
    return row["task_id"], row["map_index"], row["try_number"]


def _time(instant: str | None) -> str | None:
    return instant and timestamp(datetime.fromisoformat(instant))

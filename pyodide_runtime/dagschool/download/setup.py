"""What a real Airflow needs besides the DAG file: data, and the bodies of the REST requests that `start.py` sends."""

import re
from contextlib import closing, suppress
from datetime import datetime

from dagschool.engine.run import Run
from dagschool.errors import Refusal
from dagschool.sdk.environment import FIXED_DATE
from dagschool.simulation import Simulation
from dagschool.simulation.scenario import Json
from dagschool.sql.warehouse import fill, open_warehouse

MAX_RUNS = 10
_OWN_TYPES = ("scheduled", "manual", "backfill")
# Read from the text, since a task that the scenario never calls may use a connection too.
_CONNECTION_IDS = re.compile(
    r"""(?:conn_id["']?\s*[=:]|(?:hook|get_connection|connection\.get|conn\.get)\()\s*["']([\w.-]+)["']"""
    r"""|\{\{\s*conn\.(?!get\b)(\w+)""",
    re.IGNORECASE,
)


def setup(simulation: Simulation, source: str) -> Json:
    deployment, scenario = simulation.deployment, simulation.scenario
    ids = {"sqlite_default", *(quoted or named for quoted, named in _CONNECTION_IDS.findall(source))}
    pools = deployment.unlisted_pools() | scenario.get("pools", {})
    started = {run.dag_id for run in deployment.scheduler.runs if run.run_type not in _OWN_TYPES}
    unpause = [key for key, each in deployment.dags.items() if key in started or not each.schedule.timetable.periodic]
    return {
        "connections": [{"connection_id": each, "conn_type": "sqlite", "host": "warehouse.db"} for each in sorted(ids)],
        "variables": [{"key": key, "value": value} for key, value in scenario.get("variables", {}).items()],
        "pools": [{"name": name, "slots": slots} for name, slots in pools.items()],
        "unpause": unpause,
        "runs": [_request(simulation, run, run.dag_id not in unpause) for run in own_runs(simulation)[:MAX_RUNS]],
    }


def own_runs(simulation: Simulation) -> list[Run]:
    """Those that no other DAG made, in order."""
    return [run for run in simulation.deployment.scheduler.runs if run.run_type in _OWN_TYPES]


def _request(simulation: Simulation, run: Run, drain: bool) -> Json:
    """Draining lets a paused DAG finish these runs, and keeps its timetable from adding any for today."""
    dates, runs = simulation.dates(run), list(simulation.deployment.scheduler.runs)
    conf = {**simulation.scenario.get("params", {}), **simulation.deployment.dag_run(run).conf}
    earlier = runs[: runs.index(run)]
    waits = all(each.ended_at and run.started_at and each.ended_at <= run.started_at for each in earlier)
    request: dict[str, object] = {"dag_id": run.dag_id, "after_earlier_runs": waits}
    if run.run_type == "backfill":
        span = dict.fromkeys(("from_date", "to_date"), _text(dates.logical_date))
        return request | {"backfill": {"dag_id": run.dag_id, **span, "dag_run_conf": conf, "drain_dag": drain}}
    fields = ("logical_date", "data_interval_start", "data_interval_end", "run_after")
    trigger = {field: _text(getattr(dates, field)) for field in fields}
    return request | {"trigger": trigger | {"conf": conf, "drain_dag": drain}}


def _text(moment: datetime | None) -> str | None:
    return moment.isoformat() if moment else None


def warehouse_script(simulation: Simulation) -> str:
    """The warehouse before any task has run, but with the data that the scenario's steps bring later."""
    starts = (run.started_at for run in simulation.deployment.scheduler.runs if run.started_at)
    start, scenario = min(starts, default=FIXED_DATE), simulation.scenario
    with closing(open_warehouse(scenario.get("warehouse", ""), lambda: start)) as warehouse:
        for step in scenario.get("steps", ()):
            with suppress(Refusal):  # It changes a table that only a task creates.
                fill(warehouse, step.get("sql", ""))
        return "\n".join(warehouse.iterdump()) + "\n"

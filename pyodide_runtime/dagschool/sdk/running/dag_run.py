"""`dag_run` in the context, and the world that all runs share."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, Any

from dagschool.engine.history import History
from dagschool.engine.run import Run
from dagschool.schedules import RunDates
from dagschool.sdk.arguments import lacks
from dagschool.sdk.enums import DagRunState, DagRunType
from dagschool.sdk.running.xcom import RunXComs

if TYPE_CHECKING:
    import sqlite3

# What `dag_run` and `ti` have on Airflow for being Pydantic models.
MODEL_METHODS = """construct copy dict from_orm json parse_file parse_obj parse_raw schema schema_json validate
    update_forward_refs model_copy model_dump model_dump_json model_fields model_fields_set"""


@dataclass
class World:
    history: History
    open_warehouse: Callable[[], sqlite3.Connection]
    runs: dict[str, DagRun] = field(default_factory=dict)
    warehouse_users: dict[str, bool] = field(default_factory=dict)  # whether each wrote, for the race search

    @cached_property
    def warehouse(self) -> sqlite3.Connection:
        return self.open_warehouse()


@lacks("dag_run", MODEL_METHODS)
class DagRun:
    note = partition_date = partition_key = team_name = None

    def __init__(self, run: Run, dates: RunDates, conf: Mapping[str, Any], world: World) -> None:
        self.run, self.dates, self.world = run, dates, world
        self.xcoms = RunXComs(run)
        self.dag_id, self.run_id, self.conf = run.graph.dag_id, run.run_id, dict(conf)
        self.logical_date, self.run_after = dates.logical_date, dates.run_after
        self.data_interval_start, self.data_interval_end = dates.data_interval_start, dates.data_interval_end
        self.clear_number = 0
        self.consumed_asset_events: list[object] = []
        self.triggering_user_name = None  # nobody is signed in to a simulation

    def __repr__(self) -> str:
        return f"<DagRun {self.dag_id} {self.run_id}>"

    @property
    def run_type(self) -> DagRunType:
        return DagRunType(self.run.run_type)

    @property
    def state(self) -> Any:
        return DagRunState(self.run.state)

    @property
    def start_date(self) -> datetime | None:
        return self.run.started_at

    @property
    def end_date(self) -> datetime | None:
        return self.run.ended_at

    def previous(self, state: str | None = None) -> DagRun | None:
        earlier = (run for run in self.world.history.before(self.run) if state in (None, run.state))
        return next((self.world.runs[run.run_id] for run in earlier), None)

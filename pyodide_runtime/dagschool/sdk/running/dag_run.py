"""`dag_run` in the context, and the world that all runs share."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, Any

from dagschool.engine.history import History
from dagschool.engine.run import Run
from dagschool.engine.states import RunState
from dagschool.schedules import RunDates
from dagschool.sdk.enums import DagRunType
from dagschool.sdk.running.xcom import RunXComs

if TYPE_CHECKING:
    import sqlite3


@dataclass
class World:
    history: History
    open_warehouse: Callable[[], sqlite3.Connection]
    runs: dict[str, DagRun] = field(default_factory=dict)
    warehouse_users: dict[str, bool] = field(default_factory=dict)  # whether each wrote, for the race search

    @cached_property
    def warehouse(self) -> sqlite3.Connection:
        return self.open_warehouse()


class DagRun:
    def __init__(self, run: Run, dates: RunDates, conf: Mapping[str, Any], world: World) -> None:
        self.run, self.dates, self.world = run, dates, world
        self.xcoms = RunXComs(run)
        self.dag_id, self.run_id, self.conf = run.graph.dag_id, run.run_id, dict(conf)
        self.logical_date, self.run_after = dates.logical_date, dates.run_after
        self.data_interval_start, self.data_interval_end = dates.data_interval_start, dates.data_interval_end
        self.clear_number = 0
        self.triggering_user_name = None  # nobody is signed in to a simulation

    def __repr__(self) -> str:
        return f"<DagRun {self.dag_id} {self.run_id}>"

    @property
    def run_type(self) -> DagRunType:
        return DagRunType(self.run.run_type)

    @property
    def state(self) -> RunState:
        return self.run.state

    @property
    def start_date(self) -> datetime | None:
        return self.run.started_at

    @property
    def end_date(self) -> datetime | None:
        return self.run.ended_at

    def previous(self, state: str | None = None) -> DagRun | None:
        earlier = (run for run in self.world.history.before(self.run) if state in (None, run.state))
        return next((self.world.runs[run.run_id] for run in earlier), None)

"""`dag_run` in the context, and what it needs of the deployment."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import TYPE_CHECKING, Any, Protocol

from dagschool.engine.run import Instance, Run
from dagschool.execution.asset_events import AssetEvent, Assets
from dagschool.execution.xcom import RunXComs
from dagschool.schedules import RunDates
from dagschool.sdk import types
from dagschool.sdk.assets import Asset
from dagschool.sdk.enums import DagRunState, DagRunType
from dagschool.sdk.unsupported import unsupported_attributes
from dagschool.versions import Version

if TYPE_CHECKING:
    import sqlite3

# What `dag_run` and `ti` have on Airflow for being Pydantic models.
MODEL_METHODS = """construct copy dict from_orm json parse_file parse_obj parse_raw schema schema_json validate
    update_forward_refs model_copy model_dump model_dump_json model_fields model_fields_set"""


class ExecutionApi(types.OtherDags, Protocol):
    """What a try can ask of the deployment around it."""

    assets: Assets
    dag_runs: dict[str, dict[str, DagRun]]  # by DAG id, then run id
    warehouse_users: dict[str, bool]  # whether each task wrote, for the race search

    @property
    def warehouse(self) -> sqlite3.Connection: ...

    def update_assets(self, source: Instance, extras: Mapping[Asset, Any]) -> None: ...


@unsupported_attributes("dag_run", MODEL_METHODS)
class DagRun(types.DagRun):
    note = partition_date = partition_key = team_name = None

    def __init__(self, run: Run, dates: RunDates, conf: Mapping[str, Any], api: ExecutionApi, version: Version) -> None:
        self.run, self.dates, self.api, self.version = run, dates, api, version
        self.xcoms = RunXComs(run, version.xcom_is_python_json)
        self.dag_id, self.run_id, self.conf = run.graph.dag_id, run.run_id, dict(conf)
        self.logical_date, self.run_after = dates.logical_date, dates.run_after
        self.data_interval_start, self.data_interval_end = dates.data_interval_start, dates.data_interval_end
        self.clear_number = 0
        self.consumed_asset_events: list[AssetEvent] = []
        self.triggered_by: Instance | None = None  # the task that made it, or updated the last of its assets
        self.depth = 0  # how many runs led to it, one making the next
        self.stored: dict[str, dict[str, Any]] = defaultdict(dict)  # by task instance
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

    def earlier(self) -> Iterator[DagRun]:
        """The DAG's runs with an earlier logical date, latest first."""
        runs = self.api.dag_runs[self.dag_id]
        return (runs[run.run_id] for run in self.api.scheduler.history[self.dag_id].before(self.run))

    def previous(self, state: str | None = None) -> DagRun | None:
        return next((each for each in self.earlier() if state in (None, each.run.state)), None)

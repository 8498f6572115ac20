"""What the playground asks about a file of the reader's own."""

from typing import NotRequired, TypedDict

from dagschool.protocol.dags import DagView, SimulateRequest
from dagschool.protocol.review import DagUpgrade
from dagschool.protocol.scenario import FileRequest, Scenario
from dagschool.protocol.timeline import TimelineView


class PlaygroundReply(TypedDict):
    stdout: str
    dag_ids: list[str]
    variables: list[str]  # Those that the file read.
    scenario: Scenario  # As it was played, without what it said of the tasks in `dropped`, which have gone.
    dropped: list[str]
    view: DagView
    dates: dict[str, TimelineView]  # By DAG id, its runs in its own zone.
    # The next two are by task id, or by `dag_id/task_id` if the view has other DAGs.
    choices: dict[str, list[list[str] | bool]]  # For each branch and short circuit, likely values for `choose`.
    lengths: dict[str, str]  # For each task that is mapped over another's output, its key in `lengths`.


class RerunRequest(SimulateRequest):
    run: str
    task_id: str
    downstream: NotRequired[bool]


class RerunReply(TypedDict):
    rerun: list[str]
    idle: list[str]  # Cleared, but not run.
    summary: str
    view: DagView


class UpcomingRequest(FileRequest):
    now: str


class UpcomingReply(TypedDict):
    summary: str
    chart: TimelineView


class LocalTimesRequest(FileRequest):
    times: list[str]  # Such as `2026-03-01T06:00`.


class LocalTimesReply(TypedDict):
    instants: list[str]  # Each with its offset from UTC.


class UpgradeReply(DagUpgrade):
    airflow: int  # 3 if the file does not load on Airflow 2.
    unseen: str  # What no upgrade report can see.

"""What to simulate, and what somebody does. A task is named by its id, as `dag_id/id`, or as `id[2]` if mapped."""

from collections.abc import Mapping
from datetime import date
from typing import Annotated, Any, Literal, NotRequired, TypedDict

Instant = Annotated[str, "ISO 8601 in UTC, such as 2026-03-13T00:00:00+00:00"]


class Overrides(TypedDict, total=False):
    fail: list[str]  # Every try of these fails, without calling their code. So for the next two.
    skip: list[str]
    succeed: list[str]
    flaky: Mapping[str, int]  # The first N tries run their code and then fail, as when a worker is lost.
    choose: Mapping[str, list[str] | bool]  # What a branch follows. For a short circuit, whether it goes on.
    lengths: Mapping[str, int]  # How many instances a mapped task or group has.
    minutes: Mapping[str, float]  # How long a try lasts. One minute otherwise.
    params: Mapping[str, Any]
    variables: Mapping[str, str]
    pools: Mapping[str, int]  # The slots in each.


class Step(TypedDict, total=False):
    """Does exactly one thing. `simulation.scenario.STEPS` says which keys go together."""

    at: Instant  # Without it, once the runs before it have come to rest.
    together: bool  # Do not wait for that.
    dag: str
    trigger: Instant | None
    conf: Mapping[str, Any]
    unpause_until: Instant  # The scheduler makes runs from this step until then.
    paused: bool
    backfill: tuple[Instant, Instant]
    reprocess: Literal["none", "failed", "completed"]
    clear: list[str]
    downstream: bool
    exactly: bool  # Otherwise setups and teardowns go along.
    mark: Mapping[str, Literal["success", "failed"]]
    mark_run: Literal["success", "failed"]
    run: str  # A run id or a logical date. Without it, every run.
    sql: str  # Statements for the warehouse, as when late data lands.
    suppose: Overrides  # From here on, each key that is given replaces the earlier one.
    deploy: str  # A new version of the DAG file.


class Scenario(Overrides, total=False):
    dag: str  # Which DAG, if the file defines several. The first otherwise.
    what_if: bool  # Call no task code: a task succeeds unless the scenario says otherwise.
    stand_ins: bool  # Put stand-ins in the place of what is not here. Notes say where.
    airflow2: bool
    airflow3: bool  # With stand-ins, a file that loads only on Airflow 2 is otherwise played as that.
    warehouse: str  # Statements that fill the warehouse before the first step.
    logical_date: Instant | date  # Makes the first run a manual one.
    steps: list[Step]  # Unless one of these makes a run, the first scheduled run comes before them.
    order: list[str]  # A finishing order, as the race search gives it.


class DagRequest(TypedDict):
    source: str
    scenario: NotRequired[Scenario]


class FolderFile(TypedDict):
    """A DAG file of the folder that the page has put in Python's file system."""

    root: str  # The DAGs folder.
    file: str  # From there.
    revision: NotRequired[int]  # Counts the folder's edits, so that the page asks again after one.


class FileRequest(DagRequest):
    folder: NotRequired[FolderFile]  # It takes the place of `source`.

"""What `review` and `upgrade` say of a DAG. Each file is named from the DAGs folder."""

from typing import Literal, TypedDict

from dagschool.protocol.dags import Note
from dagschool.protocol.scenario import Scenario
from dagschool.schedules.formatting import Edit

FindingKind = Literal["skipped_join", "never_runs", "green_failure", "race", "moving_start_date", "zero_width_interval"]
ChangeKind = Literal["spelling", "runs", "dates", "states"]


class FindingReplay(TypedDict):
    label: str
    scenario: Scenario


class Finding(TypedDict):
    kind: FindingKind
    task_id: str | None  # None if it concerns the whole DAG.
    file: str
    line: int | None
    message: str
    why: str
    fix: str
    lesson: str  # Its path on the site.
    replays: list[FindingReplay]


class DagReview(TypedDict):
    dag_id: str
    airflow: int
    task_ids: list[str]
    findings: list[Finding]
    gaps: list[str]  # What the review had to leave out.
    notes: list[Note]


class Comparison(TypedDict):
    """One thing that differs, side by side."""

    what: str
    airflow2: str
    airflow3: str


class Change(TypedDict):
    kind: ChangeKind
    file: str
    line: int | None
    message: str
    comparisons: list[Comparison]
    edits: list[Edit]


class DagUpgrade(TypedDict):
    dag_id: str
    changes: list[Change]
    gaps: list[str]  # What could not be seen in this DAG.
    notes: list[Note]

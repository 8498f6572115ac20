"""DAGs and their runs. Every `why` is a sentence or two of plain text, with ids and rules in backticks."""

from typing import TYPE_CHECKING, Literal, NotRequired, TypedDict

from dagschool.engine import graph, run, states
from dagschool.protocol.scenario import DagRequest, FileRequest, Instant, Scenario

if TYPE_CHECKING:  # A reply holds the enums' plain values, for which mypy has no name.
    TaskState = str
    RunState = str
else:
    TaskState = Literal[tuple(map(str, states.State))]
    RunState = Literal[tuple(map(str, states.RunState))]


class TaskView(TypedDict):
    task_id: str
    node: str  # Its id in the Mermaid text.
    operator: str
    kind: graph.Kind
    trigger_rule: str
    retries: int
    mapped: bool
    parents: list[str]
    line: int | None
    file: NotRequired[str]  # That of the line, in a folder.
    stand_in: bool


class InstanceKey(TypedDict):
    task_id: str
    map_index: int


class InstanceView(InstanceKey):
    state: TaskState | None  # As in Airflow, None if it has no state.
    try_number: int


class RunEvent(InstanceKey):
    """One change of state. Applying a run's events in order replays it."""

    frame: int  # Counts from 1. Events with one frame number happen together.
    at: Instant
    state: TaskState
    try_number: int
    task_state: TaskState  # Of the whole task, which differs from `state` only if it is mapped.
    why: str
    roots: list[str]  # The tasks where the cause began, if it began elsewhere.


class TryView(InstanceKey):
    try_number: int
    state: TaskState
    frame: int  # The one in which it ended.
    started_at: Instant
    ended_at: Instant
    log: str


class WaitView(InstanceKey):
    """The runs of another DAG that a sensor looks for."""

    dag_id: str
    logical_dates: list[Instant]
    why: str


class RunOrigin(TypedDict):
    """The task in another run that made this one."""

    dag_id: str
    run_id: str
    task_id: str
    why: str


class RunDatesView(TypedDict):
    logical_date: Instant | None
    data_interval_start: Instant | None
    data_interval_end: Instant | None
    run_after: Instant


class RunResult(TypedDict):
    run_state: RunState
    tasks: list[InstanceView]


class RunView(RunDatesView, RunResult):
    run_id: str
    run_type: run.RunType
    why: str
    made_by: RunOrigin | None
    waits: list[WaitView]
    started_at: Instant | None
    ended_at: Instant | None
    events: list[RunEvent]
    tries: list[TryView]


LinkKind = Literal["updates", "scheduled_on", "waits_for", "triggers"]


class LinkView(TypedDict):
    kind: LinkKind
    task_id: str | None
    target: str  # An asset's name or a DAG's id.


# What depends on Airflow's version; what was replaced; where that may have decided the graph; what was left out.
NoteKind = Literal["info", "change", "stand_in", "shape", "not_simulated"]


class Note(TypedDict):
    """Something that the reader must know to trust a result, such as a stand-in or a deprecated import."""

    message: str
    line: int | None
    kind: NoteKind
    file: str


class Place(TypedDict):
    """A DAG, a run or a task that an explanation leads on to."""

    dag_id: str
    run_id: str | None
    task_id: str | None
    label: str
    state: TaskState | None  # At the end of the scenario.


class Reason(TypedDict):
    task_id: str | None  # None if it is about the run, the DAG or the asset.
    map_index: int  # -1 if it holds for every instance.
    text: str
    places: list[Place]


class RunChange(TypedDict):
    step: int
    state: RunState


class RunTrack(TypedDict):
    """A run on the shared timeline."""

    run_id: str
    row: int
    frames: list[int]  # The step of each of its frames.
    changes: list[RunChange]
    reasons: list[Reason]


class NodeChange(TypedDict):
    step: int
    state: TaskState
    caption: str


class OverviewNode(TypedDict):
    kind: Literal["dag", "asset"]
    name: str
    title: str  # Unlike the name, it is never both a DAG's and an asset's.
    node: str
    parents: list[str]  # By title.
    changes: list[NodeChange]  # The first is at step 0. Each further one of an asset is an event.
    runs: list[RunTrack]
    reasons: list[Reason]  # For a DAG, why runs were not made.


class Overview(TypedDict):
    """All DAGs and assets. A step is an index into `times` and `positions`."""

    title: str
    summary: str
    mermaid: str
    nodes: list[OverviewNode]
    times: list[Instant]
    positions: list[float]  # Along the timeline, from 0 to 100.


class DagView(TypedDict):
    dag_id: str
    airflow: int  # The major version that it was played as.
    schedule: str
    mermaid: str
    tasks: list[TaskView]  # Parents come before their children.
    runs: list[RunView]
    links: list[LinkView]
    paused: bool
    why_no_run: list[str]
    notes: list[Note]  # With an overview, those of every DAG.
    overview: NotRequired[Overview]  # Unless the DAG stands alone.
    others: NotRequired[list["DagView"]]  # The overview's other DAGs.


class SimulateRequest(FileRequest):
    open: NotRequired[str]  # The DAG to give the view of. Unlike the scenario's `dag`, it starts nothing.


class UnderTest(TypedDict):
    """A DAG file, and the name that its tests import it by."""

    module: str
    source: str


class CellRequest(DagRequest):
    edited: NotRequired[bool]
    under_test: NotRequired[UnderTest]  # With this, `source` is a file of tests.


class Fallback(TypedDict):
    """Why `edited` code could not run under its scenario, and what it ran under instead."""

    reason: str
    scenario: Scenario


class CellReply(TypedDict):
    fallback: NotRequired[Fallback]


class PythonReply(CellReply):
    stdout: str
    value: str | None  # The repr of a closing expression.
    dags: list[DagView]


class DownloadReply(CellReply):
    name: str
    zip: str  # In Base64.
    left_behind: list[str]  # The parts of the scenario that real Airflow will not repeat.


class RacesReply(CellReply):
    outcomes: list[DagView]
    complete: bool
    differing: list[str]


class RulesRequest(TypedDict):
    parents: list[TaskState]


class RuleVerdict(TypedDict):
    rule: str
    verdict: Literal["run", "wait", "skipped", "upstream_failed"]
    why: str


class RulesReply(TypedDict):
    verdicts: list[RuleVerdict]

"""What the page knows of an exercise, what it sends to be checked, and the verdict that comes back."""

from typing import Any, Generic, Literal, NotRequired, TypedDict, TypeVar

from dagschool.errors import Problem
from dagschool.protocol.dags import DagView, RunState, TaskState, UnderTest
from dagschool.protocol.scenario import Scenario, Step
from dagschool.protocol.sql import Database, SqlValue

_Kind = TypeVar("_Kind")
_Question = TypeVar("_Question")
_Answer = TypeVar("_Answer")


class _Exercise(TypedDict, Generic[_Kind, _Question, _Answer]):
    """`prompt`, `hints` and `explanation` are Markdown."""

    id: str
    kind: _Kind
    label: NotRequired[str]  # Stands above the title, in place of the kind's own label.
    title: str
    prompt: str
    hints: list[str]
    explanation: str
    question: _Question  # What to draw. The build works it out, so it shows before Python has loaded.
    solution: _Answer
    check: dict[str, Any]  # The browser has no exercises folder, so the page sends this back unread.


class PreviousStage(TypedDict):
    id: str
    title: str
    solution: str


class DagQuestion(TypedDict):
    starter: str
    continues: NotRequired[PreviousStage]  # The editor starts from the learner's answer to that exercise.
    scenario: Scenario  # What the Run button plays.


class SqlQuestion(TypedDict):
    starter: str
    database: Database


class TestsQuestion(UnderTest):
    starter: str


class StatesQuestion(TypedDict):
    source: str
    dag: DagView  # With no runs.
    tasks: list[str]
    states: list[TaskState]
    run_states: list[RunState]


class StatesAnswer(TypedDict):
    tasks: dict[str, TaskState]
    run_state: RunState | None


class Blank(TypedDict):
    key: str
    label: str
    example: str  # The form to type, for a placeholder.


class DatesQuestion(TypedDict):
    source: str
    blanks: list[Blank]


class Choice(TypedDict):
    key: str
    text: str  # One line of Markdown.


class ChoiceQuestion(TypedDict):
    choices: list[Choice]
    several: bool  # Whether all the right choices must be ticked.
    source: NotRequired[str]
    dag: NotRequired[DagView]


class ClearQuestion(TypedDict):
    source: str
    scenario: Scenario  # To preview an answer, add its steps to this.
    dag: DagView  # The runs as the learner finds them.
    allow: list[Literal["clear", "mark", "backfill"]]


Exercise = (
    _Exercise[Literal["dag"], DagQuestion, str]
    | _Exercise[Literal["sql"], SqlQuestion, str]
    | _Exercise[Literal["states"], StatesQuestion, StatesAnswer]
    | _Exercise[Literal["dates"], DatesQuestion, dict[str, str]]
    | _Exercise[Literal["choice"], ChoiceQuestion, list[str]]
    | _Exercise[Literal["clear"], ClearQuestion, list[Step]]
    | _Exercise[Literal["tests"], TestsQuestion, str]
)


class CheckRequest(TypedDict):
    check: dict[str, Any]
    answer: Any  # One of the wrong type gets a verdict that says so.


class Belief(TypedDict):
    """A common mistake: what people think, and what is so."""

    id: str
    belief: str
    truth: str


class Table(TypedDict):
    title: str
    columns: list[str]
    rows: list[list[SqlValue]]
    marked: list[int]  # The rows that differ from the other table's.
    cells: NotRequired[list[list[int]]]  # The very cells, as row and column. A marked row with none differs whole.
    omitted: NotRequired[int]  # How many more rows there were.


class Rows(TypedDict):
    inputs: list[Table]
    expected: Table
    actual: Table


class VerdictReplay(TypedDict):
    dag: DagView
    run: int  # An index into `dag.runs`.
    tasks: list[str]  # Those to point at.


class Mark(TypedDict):
    key: str  # A task, `run_state` or a blank.
    right: bool
    given: str
    actual: str


class Feedback(Choice):
    right: bool


class Verdict(TypedDict):
    """Every text here is plain, with code in backticks, and may quote the learner."""

    verdict: Literal["pass", "fail", "error"]  # An error could not be loaded or run, or is incomplete.
    message: str  # Stands alone: the situation, what happened, and what should have.
    advice: NotRequired[str]  # The author's word on this very mistake.
    belief: NotRequired[Belief]
    problem: NotRequired[Problem]  # Where in the learner's code an error lies.
    replay: NotRequired[VerdictReplay]  # The smallest counterexample, or the run that was predicted.
    marks: NotRequired[list[Mark]]
    feedback: NotRequired[list[Feedback]]  # On each ticked choice, or on all of them after a pass.
    rows: NotRequired[Rows]  # Data that exposes the mistake.

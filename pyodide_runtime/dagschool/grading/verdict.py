"""What a checker says of an answer. `web/grading.ts` describes each field."""

from typing import Any, Literal, NotRequired, TypedDict

Json = dict[str, Any]


class Table(TypedDict):
    title: str
    columns: list[str]
    rows: list[list[Any]]
    marked: list[int]
    cells: NotRequired[list[list[int]]]
    omitted: NotRequired[int]


class Rows(TypedDict):
    inputs: list[Table]
    expected: Table
    actual: Table


class Verdict(TypedDict):
    verdict: Literal["pass", "fail", "error"]
    message: str
    advice: NotRequired[str]
    belief: NotRequired[dict[str, str]]
    problem: NotRequired[Json]
    replay: NotRequired[Json]
    marks: NotRequired[list[Json]]
    feedback: NotRequired[list[Json]]
    rows: NotRequired[Rows]

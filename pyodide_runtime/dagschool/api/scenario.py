"""The keyword arguments that say what to suppose and do. `docs/manual/writing-lessons.md` describes each."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date
from typing import Any, TypedDict


class Scenario(TypedDict, total=False):
    fail: Collection[str]
    skip: Collection[str]
    succeed: Collection[str]
    flaky: Mapping[str, int]
    choose: Mapping[str, Sequence[str] | bool]
    lengths: Mapping[str, int]
    minutes: Mapping[str, float]
    params: Mapping[str, Any]
    variables: Mapping[str, str]
    pools: Mapping[str, int]
    dag: str
    what_if: bool
    stand_ins: bool
    airflow2: bool
    warehouse: str
    logical_date: str | date
    steps: Sequence[Mapping[str, Any]]
    order: Sequence[str]

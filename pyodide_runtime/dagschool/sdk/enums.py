"""The enumerations that DAG files import."""

from collections.abc import Iterable
from enum import IntEnum, StrEnum
from typing import Any

from dagschool.engine.rules import RULES
from dagschool.engine.states import RunState, State


class _PrintsItsName(StrEnum):
    """Equal to its value, but printed as `DagRunType.MANUAL`, like those that a task gets from Airflow."""

    def __str__(self) -> str:
        return f"{type(self).__name__}.{self.name}"

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


def _enumeration(name: str, values: Iterable[str]) -> Any:
    return _PrintsItsName(name, {value.upper(): str(value) for value in values})  # type: ignore[call-arg]


_TASK_STATES = [*(state for state in State if state is not State.NONE), "restarting", "awaiting_input"]

TaskInstanceState = _enumeration("TaskInstanceState", _TASK_STATES)
DagRunState = _enumeration("DagRunState", RunState)
TriggerRule = _enumeration("TriggerRule", RULES)


class WeightRule(_PrintsItsName):
    DOWNSTREAM = "downstream"
    UPSTREAM = "upstream"
    ABSOLUTE = "absolute"


class DagRunType(_PrintsItsName):
    SCHEDULED = "scheduled"
    MANUAL = "manual"
    BACKFILL_JOB = "backfill"
    ASSET_TRIGGERED = "asset_triggered"
    OPERATOR_TRIGGERED = "operator_triggered"
    ASSET_MATERIALIZATION = "asset_materialization"


WeekDay = IntEnum("WeekDay", "MONDAY TUESDAY WEDNESDAY THURSDAY FRIDAY SATURDAY SUNDAY")


class _NotSet:
    def __repr__(self) -> str:
        return "NOTSET"

    def __reduce__(self) -> str:
        return "NOTSET"  # so that a copy of it is itself


NOTSET = _NotSet()

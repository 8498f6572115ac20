"""The enumerations that DAG files import."""

from enum import IntEnum, StrEnum

from dagschool.engine.rules import RULES
from dagschool.engine.states import State

TriggerRule = StrEnum("TriggerRule", {rule.upper(): rule for rule in RULES})  # type: ignore[misc]


class WeightRule(StrEnum):
    DOWNSTREAM = "downstream"
    UPSTREAM = "upstream"
    ABSOLUTE = "absolute"


class _PrintsItsName(StrEnum):
    """Equal to its value, but printed as `DagRunType.MANUAL`, like those that a task gets from Airflow."""

    def __str__(self) -> str:
        return f"{type(self).__name__}.{self.name}"

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


TaskInstanceState = _PrintsItsName("TaskInstanceState", {each.name: each.value for each in State})  # type: ignore[call-arg]


class DagRunType(_PrintsItsName):
    SCHEDULED = "scheduled"
    MANUAL = "manual"
    BACKFILL_JOB = "backfill"
    ASSET_TRIGGERED = "asset_triggered"


WeekDay = IntEnum("WeekDay", "MONDAY TUESDAY WEDNESDAY THURSDAY FRIDAY SATURDAY SUNDAY")


class _NotSet:
    def __repr__(self) -> str:
        return "NOTSET"

    def __reduce__(self) -> str:
        return "NOTSET"  # so that a copy of it is itself


NOTSET = _NotSet()

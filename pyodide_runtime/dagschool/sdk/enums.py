"""The enumerations that DAG files import."""

from enum import IntEnum, StrEnum

from dagschool.engine.rules import RULES

TriggerRule = StrEnum("TriggerRule", {rule.upper(): rule for rule in RULES})  # type: ignore[misc]


class WeightRule(StrEnum):
    DOWNSTREAM = "downstream"
    UPSTREAM = "upstream"
    ABSOLUTE = "absolute"


class DagRunType(StrEnum):
    SCHEDULED = "scheduled"
    MANUAL = "manual"
    BACKFILL_JOB = "backfill"
    ASSET_TRIGGERED = "asset_triggered"


WeekDay = IntEnum("WeekDay", "MONDAY TUESDAY WEDNESDAY THURSDAY FRIDAY SATURDAY SUNDAY")


class _NotSet:
    def __repr__(self) -> str:
        return "NOTSET"


NOTSET = _NotSet()

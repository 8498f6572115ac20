"""Writes times and timetables as a person reads them, and as a DAG file spells them."""

from datetime import UTC, datetime, timedelta, tzinfo
from typing import TypedDict

from dagschool.schedules.dates import zone_named
from dagschool.schedules.recurrence import CronRecurrence, DeltaRecurrence
from dagschool.schedules.timetables import Timetable


class Edit(TypedDict):
    """An argument of `DAG(...)`, spelt so that both versions take it."""

    argument: str
    value: str
    imports: list[str]


def utc_text(moment: datetime | None) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M} UTC" if moment else "none"


def shown_zone(timetable: Timetable, own: tzinfo, start: datetime) -> tzinfo:
    """The zone that a DAG is scheduled in, with a `str` for a person. A timetable's comes before the DAG's `own`."""
    zone: tzinfo | None = getattr(getattr(timetable, "recurrence", None), "zone", None)
    return zone or zone_named(own, start.astimezone(own))


def interval_timetable(timetable: Timetable) -> Edit | None:
    """The schedule that has this one's times, and gives each run the interval between two of them."""
    match getattr(timetable, "recurrence", None):
        case CronRecurrence(expression=expression, zone=zone):
            name = "UTC" if zone is UTC else getattr(zone, "key", None)
            offset = int((zone.utcoffset(None) or timedelta()).total_seconds())
            written = f'"{name}"' if name else f"pendulum.FixedTimezone({offset})"
            kind, arguments = "CronDataIntervalTimetable", f'"{expression}", timezone={written}'
            imports = [] if name else ["import pendulum"]
        case DeltaRecurrence(delta=timedelta() as delta):
            hours, rest = divmod(delta.seconds, 3600)
            parts = {"days": delta.days, "hours": hours, "minutes": rest // 60, "seconds": rest % 60}
            kind, imports = "DeltaDataIntervalTimetable", ["from datetime import timedelta"]
            arguments = f"timedelta({', '.join(f'{unit}={count}' for unit, count in parts.items() if count)})"
        case DeltaRecurrence(delta=delta):
            kind, arguments = "DeltaDataIntervalTimetable", repr(delta)
            imports = ["from dateutil.relativedelta import relativedelta"]
        case _:
            return None
    imports.append(f"from airflow.timetables.interval import {kind}")
    return {"argument": "schedule", "value": f"{kind}({arguments})", "imports": imports}

"""A run's dates, and the conversions that keep every instant in plain UTC."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import UTC, datetime, timezone, tzinfo

from dagschool.errors import Refusal


@dataclass(frozen=True, slots=True)
class RunDates:
    """Only a run that was triggered without a logical date lacks the first three."""

    logical_date: datetime | None
    data_interval_start: datetime | None
    data_interval_end: datetime | None
    run_after: datetime

    def repeats(self, previous: RunDates | None) -> bool:
        """Whether the timetable has gone back on itself, as Airflow 2's can at a clock change."""
        return previous is not None and self.run_after <= previous.run_after


@dataclass(frozen=True, slots=True, order=True)
class Interval:
    start: datetime
    end: datetime


def in_utc(moment: datetime) -> datetime:
    """The same instant as a standard-library datetime. A naive one is read as UTC, as Airflow's default has it."""
    if type(moment) is datetime and moment.tzinfo is UTC:
        return moment
    wall = datetime.combine(moment, datetime.time(moment), UTC).replace(fold=0)
    offset = moment.utcoffset()
    return wall - offset if offset else wall


def zone_named(zone: str | tzinfo, at: datetime | None = None) -> tzinfo:
    """A zone that has no IANA name counts as the fixed offset that it has at `at`."""
    name = zone if isinstance(zone, str) else getattr(zone, "key", None) or getattr(zone, "zone", None)
    if name is None:
        offset = zone.utcoffset(at) if isinstance(zone, tzinfo) else None
        if offset is None:
            raise Refusal(f"{zone!r} is not a time zone. Give a name such as 'UTC' or 'Europe/Berlin'.")
        return timezone(offset) if offset else UTC
    if name.upper() == "UTC":
        return UTC

    from zoneinfo import ZoneInfo

    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise Refusal(f"There is no time zone named {name!r}. Give a name such as 'UTC' or 'Europe/Berlin'.") from None

"""Runs on a time axis. Every `x` is a place on it, from 0 to 1."""

from datetime import date
from typing import Literal, NotRequired, TypedDict

from dagschool.protocol.dags import RunState
from dagschool.protocol.scenario import DagRequest


class ScheduleSettings(TypedDict, total=False):
    """Local times are written as `2026-03-01` or `2026-03-01 06:00`, in `timezone`."""

    schedule: str  # A cron string, a preset, or `timedelta(hours=6)`.
    timezone: str
    timetable: Literal["trigger", "interval"]
    catchup: bool
    start_date: str | date
    unpaused: str | date  # At its start date if empty.
    runs: int  # How many to show after that.


class DagTimelineRequest(DagRequest):
    timezone: NotRequired[str]


class AxisMark(TypedDict):
    x: float
    label: str


class NamedDate(TypedDict):
    name: str
    utc: str | None
    local: str | None


class TimelineRun(TypedDict):
    run_type: str
    state: RunState | None  # Only a run that was simulated has one.
    covers: str  # The data interval in words.
    interval: tuple[float, float] | None
    when: str  # When it works by the wall clock, in words.
    starts: list[float]  # Where each stretch of work begins.
    dates: list[NamedDate]


class TimelineView(TypedDict):
    code: str | None  # The arguments to `DAG` that the settings stand for.
    timezone: str
    ticks: list[AxisMark]
    landmarks: list[AxisMark]
    runs: list[TimelineRun]
    more: bool  # Whether runs were left out.

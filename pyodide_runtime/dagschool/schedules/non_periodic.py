"""Timetables with no regular period: never, once, listed dates and assets."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import datetime

from dagschool.errors import Refusal
from dagschool.schedules.dates import Interval, in_utc
from dagschool.schedules.timetables import TimeRestriction, Timetable


class BaseAsset:
    """What an asset, or a condition on assets, derives from so that it can be a DAG's schedule."""


class NullTimetable(Timetable):
    can_be_scheduled = False
    periodic = False
    summary = "None"

    def next_interval(self, last: Interval | None, restriction: TimeRestriction) -> None:
        return None


class AssetTriggeredTimetable(NullTimetable):
    """Asset events start these runs, so the clock makes none."""

    can_be_scheduled = True
    summary = "Asset"

    def __init__(self, assets: object, *, batch_asset_events: bool | None = None) -> None:
        self.assets, self.batch_asset_events = assets, batch_asset_events


class AssetOrTimeSchedule(Timetable):
    def __init__(self, *, timetable: Timetable, assets: object, batch_asset_events: bool | None = None) -> None:
        self.timetable = timetable
        self.assets, self.batch_asset_events = assets, batch_asset_events
        self.can_be_scheduled = timetable.can_be_scheduled
        self.periodic = timetable.periodic
        self.summary = f"Asset or {timetable.summary}"

    def next_interval(self, last: Interval | None, restriction: TimeRestriction) -> Interval | None:
        return self.timetable.next_interval(last, restriction)

    def manual_interval(self, moment: datetime) -> Interval:
        return self.timetable.manual_interval(moment)


class OnceTimetable(Timetable):
    periodic = False
    summary = "@once"

    def next_interval(self, last: Interval | None, restriction: TimeRestriction) -> Interval | None:
        moment = restriction.earliest or restriction.now
        return Interval(moment, moment) if moment and not last and restriction.allows(moment) else None


class EventsTimetable(Timetable):
    """As in `airflow.sdk`, which takes the dates in the order given, so that one out of order never runs."""

    def __init__(
        self,
        event_dates: Iterable[datetime],
        restrict_to_events: bool = False,
        presorted: bool = False,
        description: str | None = None,
    ) -> None:
        self.event_dates = [in_utc(event) for event in event_dates]
        if self._sorts(presorted):
            self.event_dates.sort()
        self.restrict_to_events = restrict_to_events
        self.summary = description or f"{len(self.event_dates)} events"

    def _sorts(self, presorted: bool) -> bool:
        return presorted  # Airflow 3.4.1 has this the wrong way round

    def next_interval(self, last: Interval | None, restriction: TimeRestriction) -> Interval | None:
        bounds = [bound for bound in (restriction.earliest, None if restriction.catchup else restriction.now) if bound]
        for event in self.event_dates:
            if all(event >= bound for bound in bounds) and not (last and event <= last.end):
                return Interval(event, event) if restriction.allows(event) else None
        return None

    def manual_interval(self, moment: datetime) -> Interval:
        if self.restrict_to_events and self.event_dates:
            latest_first = (event for event in reversed(self.event_dates) if event <= moment)
            moment = self.event_dates[0] if moment < self.event_dates[0] else next(latest_first)
        return Interval(moment, moment)


class SortingEventsTimetable(EventsTimetable):
    """As in `airflow.timetables.events`."""

    def _sorts(self, presorted: bool) -> bool:
        return not presorted


class UnsimulatedTimetable(Timetable):
    """Lets the DAG load and run by hand, and refuses by name to say when it would run by itself."""

    periodic = False

    def __init__(self, name: str) -> None:
        self.summary = name
        self.refusal = f"The schedule {name} is not simulated. Give the run a logical date, or use a cron string."

    def next_interval(self, last: Interval | None, restriction: TimeRestriction) -> Interval | None:
        raise Refusal(self.refusal)


class ContinuousTimetable(UnsimulatedTimetable):
    def __init__(self) -> None:
        super().__init__("@continuous")

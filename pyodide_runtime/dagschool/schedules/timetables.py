"""The periodic timetables, under Airflow's names.

A trigger timetable starts a run at each tick. A data-interval timetable gives each run the stretch between two ticks,
and starts it when that stretch has ended.
"""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo

from dagschool.errors import Refusal
from dagschool.schedules.dates import Interval, zone_named
from dagschool.schedules.recurrence import CronRecurrence, Delta, DeltaRecurrence, plain_delta
from dagschool.versions import Version


@dataclass(frozen=True, slots=True)
class TimeRestriction:
    """The span in which runs may be made. Unless catching up, `now` is set and all but the latest past run is lost."""

    earliest: datetime | None
    latest: datetime | None
    catchup: bool
    now: datetime | None

    def allows(self, moment: datetime) -> bool:
        return self.latest is None or moment <= self.latest


class Timetable:
    can_be_scheduled = True
    periodic = True  # only a periodic timetable can be backfilled
    summary = "custom"
    assets: object = None  # an asset, a condition on assets, or a list that means all of them
    batch_asset_events: bool | None = None
    always_advances = True
    timezone: object = "UTC"  # as it was given

    def next_interval(self, last: Interval | None, restriction: TimeRestriction) -> Interval | None:
        raise NotImplementedError

    def manual_interval(self, moment: datetime) -> Interval:
        return Interval(moment, moment)

    def behave_as(self, version: Version) -> None:
        timed = getattr(self, "timetable", self)  # an asset-or-time schedule wraps one
        if getattr(timed, "run_immediately", False) and "run_immediately" in version.lacks:
            raise Refusal("A timetable has no run_immediately here. It came with Airflow 3.")
        timed.always_advances = version.timetables_always_advance
        if isinstance(recurrence := getattr(timed, "recurrence", None), CronRecurrence):
            recurrence.follows_the_clock = version.crons_follow_the_clock

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.summary!r})"


class _TriggerTimetable(Timetable):
    def __init__(self, recurrence: CronRecurrence | DeltaRecurrence, interval: Delta) -> None:
        self.recurrence = recurrence
        self.interval = plain_delta(interval)
        self.summary = str(recurrence)

    def next_interval(self, last: Interval | None, restriction: TimeRestriction) -> Interval | None:
        bounds = []
        if last:
            bounds.append(self.recurrence.after(last.end))
        if restriction.earliest and not (last and restriction.catchup):
            bounds.append(self.recurrence.at_or_after(restriction.earliest))
        if restriction.now and not bounds:
            bounds.append(self._first_tick(restriction.now))
        if restriction.now and not restriction.catchup:
            bounds.append(self.recurrence.at_or_before(restriction.now))
        return self.manual_interval(max(bounds)) if bounds and restriction.allows(max(bounds)) else None

    def manual_interval(self, moment: datetime) -> Interval:
        return Interval(moment - self.interval, moment)

    def _first_tick(self, now: datetime) -> datetime:
        """Where a DAG with no start date begins."""
        return now


class CronTriggerTimetable(_TriggerTimetable):
    def __init__(
        self,
        cron: str = "",
        timezone: str | tzinfo | None = None,
        *,
        interval: Delta = timedelta(),
        run_immediately: bool | timedelta = False,
        expression: str = "",
    ) -> None:
        super().__init__(_cron_recurrence(self, cron or expression, timezone), interval)
        self.expression, self.run_immediately = str(self.recurrence), run_immediately

    def _first_tick(self, now: datetime) -> datetime:
        """The tick just gone if it is recent enough, and the coming one otherwise."""
        gone, coming = self.recurrence.at_or_before(now), self.recurrence.at_or_after(now)
        grace = self.run_immediately
        if not isinstance(grace, timedelta):
            grace = timedelta.max if grace else max((coming - gone) / 10, timedelta(minutes=5))
        return gone if now - gone <= grace else coming


class DeltaTriggerTimetable(_TriggerTimetable):
    def __init__(self, delta: Delta, *, interval: Delta = timedelta()) -> None:
        super().__init__(DeltaRecurrence(delta), interval)


class MultipleCronTriggerTimetable(Timetable):
    def __init__(
        self,
        *crons: str,
        timezone: str | tzinfo,
        interval: Delta = timedelta(),
        run_immediately: bool | timedelta = False,
    ) -> None:
        if not crons:
            raise Refusal("MultipleCronTriggerTimetable needs at least one cron expression.")
        self.timetables = [
            CronTriggerTimetable(cron, timezone, interval=interval, run_immediately=run_immediately) for cron in crons
        ]
        self.timezone = timezone
        self.summary = ", ".join(timetable.summary for timetable in self.timetables)

    def next_interval(self, last: Interval | None, restriction: TimeRestriction) -> Interval | None:
        offers = [offer for timetable in self.timetables if (offer := timetable.next_interval(last, restriction))]
        past = [offer for offer in offers if restriction.now and offer.start <= restriction.now]
        return max(past) if past and not restriction.catchup else min(offers, default=None)

    def manual_interval(self, moment: datetime) -> Interval:
        return self.timetables[0].manual_interval(moment)


class _DataIntervalTimetable(Timetable):
    recurrence: CronRecurrence | DeltaRecurrence

    def next_interval(self, last: Interval | None, restriction: TimeRestriction) -> Interval | None:
        bounds = []
        if restriction.earliest:
            bounds.append(self.recurrence.at_or_after(restriction.earliest))
        if restriction.now and not restriction.catchup:
            bounds.append(self.recurrence.before(self._last_boundary(restriction.now, restriction.earliest)))
        if last:
            bounds.append(self.recurrence.at_or_before(last.end))
        if not bounds:
            return None
        start = max(bounds)
        if last and start <= last.start and self.always_advances:  # as after a run under a trigger timetable
            start = self.recurrence.after(start)
        return Interval(start, self.recurrence.after(start)) if restriction.allows(start) else None

    def manual_interval(self, moment: datetime) -> Interval:
        """The last whole period that ends at or before the moment."""
        end = self.recurrence.at_or_before(moment)
        return Interval(self.recurrence.before(end), end)

    def _last_boundary(self, now: datetime, earliest: datetime | None) -> datetime:
        if isinstance(self.recurrence, DeltaRecurrence):
            return self.recurrence.last_boundary(now, earliest or now)
        return self.recurrence.at_or_before(now)


class CronDataIntervalTimetable(_DataIntervalTimetable):
    def __init__(self, cron: str = "", timezone: str | tzinfo | None = None, *, expression: str = "") -> None:
        self.recurrence = _cron_recurrence(self, cron or expression, timezone)
        self.summary = self.expression = str(self.recurrence)


class DeltaDataIntervalTimetable(_DataIntervalTimetable):
    def __init__(self, delta: Delta) -> None:
        self.recurrence = DeltaRecurrence(delta)
        self.summary = str(self.recurrence)


def _cron_recurrence(owner: Timetable, cron: str, timezone: str | tzinfo | None) -> CronRecurrence:
    if timezone is None:
        raise Refusal(f'{type(owner).__name__} needs a time zone. Add timezone="UTC", or your own zone.')
    owner.timezone = timezone
    return CronRecurrence(cron, zone_named(timezone))

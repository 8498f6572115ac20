"""A DAG's timetable together with its start date, end date and catchup setting."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from dagschool.errors import Refusal
from dagschool.schedules import non_periodic, timetables
from dagschool.schedules.dates import Interval, RunDates, in_utc, zone_named
from dagschool.schedules.recurrence import NoMoreTicks, is_delta
from dagschool.schedules.timetables import TimeRestriction, Timetable
from dagschool.versions import AIRFLOW_3, Version


@dataclass(frozen=True, slots=True)
class Schedule:
    timetable: Timetable
    start_date: datetime | None
    end_date: datetime | None
    catchup: bool

    @property
    def summary(self) -> str:
        return self.timetable.summary

    def within(self, start_date: datetime | None, end_date: datetime | None) -> Schedule:
        """The same timetable over another span, as when tasks have dates of their own."""
        return replace(self, start_date=start_date and in_utc(start_date), end_date=end_date and in_utc(end_date))

    def next_run(self, previous: RunDates | None, now: datetime | None = None) -> RunDates | None:
        """The run that follows `previous`, which may lie after `now`. Without `now`, as if catching up."""
        restriction = TimeRestriction(self.start_date, self.end_date, self.catchup or now is None, now and in_utc(now))
        return self._following(previous, restriction)

    def runs_from(self, unpaused: datetime) -> Iterator[RunDates]:
        """Those that are made if the DAG is unpaused at this time, the overdue ones first."""
        previous, now = None, unpaused
        while (run := self.next_run(previous, now)) and not run.repeats(previous):
            yield run
            previous, now = run, max(now, run.run_after)

    def manual_run(self, logical_date: datetime) -> RunDates:
        """The interval is inferred from the logical date, as `dag.test()` and the REST API do."""
        moment = in_utc(logical_date)
        try:
            interval = self.timetable.manual_interval(moment)
        except (NoMoreTicks, OverflowError):
            raise Refusal(f"The schedule {self.summary} has no interval that ends by {moment.isoformat()}.") from None
        return RunDates(moment, interval.start, interval.end, moment)

    def backfill(self, first: datetime, last: datetime, now: datetime | None = None) -> Iterator[RunDates]:
        """Both ends count, and the DAG's own dates do not. With `now`, only intervals that are over."""
        if not self.timetable.periodic:
            raise Refusal(f"A backfill needs a periodic schedule, and this DAG's is {self.summary}.")
        restriction = TimeRestriction(in_utc(first), in_utc(last), catchup=True, now=None)
        if in_utc(first) > in_utc(last):
            raise Refusal(f"The backfill starts ({first.isoformat()}) after it ends ({last.isoformat()}).")
        previous = None
        while (run := self._following(previous, restriction)) and (now is None or run.run_after < now):
            if run.repeats(previous):
                return
            yield (previous := run)

    def _following(self, previous: RunDates | None, restriction: TimeRestriction) -> RunDates | None:
        last = None
        if previous:
            end = previous.data_interval_end or previous.run_after
            last = Interval(previous.data_interval_start or end, end)
        try:
            interval = self.timetable.next_interval(last, restriction)
        except (NoMoreTicks, OverflowError):
            return None
        return RunDates(interval.start, interval.start, interval.end, interval.end) if interval else None


def make_schedule(
    schedule: object,
    start_date: datetime | None,
    end_date: datetime | None,
    catchup: bool,
    version: Version = AIRFLOW_3,
) -> Schedule:
    """Reads `DAG(schedule=...)`."""
    timetable = _timetable_for(schedule, start_date, version.data_intervals)
    timetable.behave_as(version)
    return Schedule(timetable, None, None, catchup).within(start_date, end_date)


def _timetable_for(schedule: object, start_date: datetime | None, data_intervals: bool) -> Timetable:
    match schedule:
        case Timetable() if type(schedule).__module__.startswith("dagschool."):
            zone = getattr(schedule, "timetable", schedule).timezone  # an asset-or-time schedule wraps one
            if not (isinstance(zone, str) or hasattr(zone, "convert")):  # only pendulum's zones have that method
                raise Refusal(
                    f"A timetable's timezone must be a name, such as 'Europe/Berlin', or a pendulum zone. "
                    f"Airflow cannot store {zone!r}."
                )
            return schedule
        case Timetable():
            raise Refusal(
                f"{type(schedule).__name__} is a custom timetable, which Airflow accepts only from a plugin. "
                "Use a cron string, a timedelta or one of the built-in timetables."
            )
        case None:
            return non_periodic.NullTimetable()
        case "@once":
            return non_periodic.OnceTimetable()
        case "@continuous":
            return non_periodic.ContinuousTimetable()
        case str():
            # A cron string ticks in the start date's time zone.
            zone = zone_named(start_date.tzinfo, start_date) if start_date and start_date.tzinfo else UTC
            cron = timetables.CronDataIntervalTimetable if data_intervals else timetables.CronTriggerTimetable
            return cron(schedule, zone)
        case non_periodic.BaseAsset():
            return non_periodic.AssetTriggeredTimetable(schedule)
        case list() | tuple() | set() if all(isinstance(item, non_periodic.BaseAsset) for item in schedule):
            return non_periodic.AssetTriggeredTimetable(schedule)
    if is_delta(schedule):
        delta = timetables.DeltaDataIntervalTimetable if data_intervals else timetables.DeltaTriggerTimetable
        return delta(schedule)
    raise Refusal(
        f"{schedule!r} is not a valid schedule. Give a cron string, a preset such as '@daily', a timedelta, "
        "a timetable, a list of assets or None."
    )

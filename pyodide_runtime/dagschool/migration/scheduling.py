"""Which runs each version makes of a DAG, and which dates it gives them."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from functools import cached_property
from itertools import chain, islice, takewhile, zip_longest

from dagschool.analysis.context import Read
from dagschool.execution.context import DATED_CONTEXT, UNDATED_CONTEXT
from dagschool.loading import LoadedDag
from dagschool.migration.changes import Row, argument_location, change
from dagschool.protocol.review import Change
from dagschool.schedules import RunDates, Schedule, UnsimulatedTimetable
from dagschool.schedules.formatting import Edit, interval_timetable, utc_text
from dagschool.sdk.environment import FIXED_DATE
from dagschool.simulation.links import asset_condition
from dagschool.versions import OLD_CONTEXT_KEYS

SHOWN_RUNS = 3
COMPARED_RUNS = 12
MAX_COUNTED = 1_000
_SCHEDULE = ("schedule", "schedule_interval", "timetable")
_NEED_A_DATE = (DATED_CONTEXT.keys() - UNDATED_CONTEXT.keys()) | {
    key for key in OLD_CONTEXT_KEYS if "ds" in key or "date" in key
}
_NEED_A_DATE -= {"triggering_dataset_events"}
_CATCH_UP: Edit = {"argument": "catchup", "value": "True", "imports": []}


def schedule_changes(old: LoadedDag, new: LoadedDag, reads: list[Read]) -> Iterator[Change]:
    before, after, dag = old.schedule, new.schedule, old.dag
    if isinstance(before.timetable, UnsimulatedTimetable):
        return
    yield from _without_a_date(old, reads)
    if not (start := before.start_date):
        return
    # Unpaused once some runs are overdue, and at no time of the schedule.
    overdue = list(islice(replace(before, catchup=True).runs_from(start), SHOWN_RUNS + 1))
    now = max([FIXED_DATE, *(run.run_after for run in overdue)]) + timedelta(minutes=7)
    where = argument_location(old, dag.location, _SCHEDULE) if "schedule" in dag.given else dag.location
    edit = interval_timetable(before.timetable) if type(before.timetable) is not type(after.timetable) else None
    edits = [edit] if edit else []
    on_2 = _Unpaused(before, now)
    if before.timetable.periodic and not after.timetable.can_be_scheduled:
        message = "With no `schedule`, Airflow 2 runs the DAG daily, and Airflow 3 never does."
        on_3 = _Unpaused(after, now)
        yield change("runs", where, message, _side_by_side(on_2, on_3), edits + [_CATCH_UP] * before.catchup)
        return
    if before.catchup != after.catchup and on_2.times != _Unpaused(replace(before, catchup=False), now).times:
        message = "`catchup` is no longer on by default, so runs that are missed while the DAG is paused are not made."
        yield change("runs", dag.location, message, _side_by_side(on_2, _Unpaused(after, now)), [_CATCH_UP])
    if not edit:
        return
    alike = _Unpaused(replace(after, catchup=before.catchup), now)
    if on_2.times != alike.times:
        message = "A run is now made at the start of its period, so the runs are not the same ones."
        yield change("runs", where, message, _side_by_side(on_2, alike), edits)
    if first := next(replace(before, catchup=False, end_date=None).runs_from(now), None):
        message = (
            "The schedule no longer gives a data interval. A run's logical date and `ds` are the time at which it "
            "starts, one period later than today, and its interval has no width."
        )
        moved = after.manual_run(first.run_after)
        rows = [
            *_dates(f"The run at {utc_text(first.run_after)}", first, moved),
            *_dates(f"A manual run for {utc_text(now)}", before.manual_run(now), after.manual_run(now)),
        ]
        yield change("dates", where, message, rows, edits)


def _without_a_date(old: LoadedDag, reads: list[Read]) -> Iterator[Change]:
    """A DAG with timed runs may be triggered by hand too, but that is not how it is meant to run."""
    is_on_assets = bool(asset_condition(old))
    if old.schedule.timetable.can_be_scheduled and not is_on_assets:
        return
    how = "that an asset event makes" if is_on_assets else "that the command line or the API makes with no date"
    if read := next((read for read in reads if read.name in _NEED_A_DATE), None):
        message = f"A run {how} now has no logical date, and so no `{read.name}`. Use `dag_run.run_after`."
        yield change("dates", read.location, message, [(f"`{read.name}` in such a run", "set", "missing")])


class _Unpaused:
    """When the runs of a schedule are due, if the DAG is unpaused at this time."""

    def __init__(self, schedule: Schedule, now: datetime) -> None:
        self.now = now
        self._due = (run.run_after for run in schedule.runs_from(now))
        self.times = list(islice(self._due, COMPARED_RUNS))

    @cached_property
    def made_at_once(self) -> str:
        overdue = takewhile(lambda due: due <= self.now, islice(chain(self.times, self._due), MAX_COUNTED))
        count = len(list(overdue))
        return f"{count:,}{' or more' * (count == MAX_COUNTED)}"


def _side_by_side(old: _Unpaused, new: _Unpaused) -> Iterator[Row]:
    yield f"Runs made at once, if it is unpaused at {utc_text(old.now)}", old.made_at_once, new.made_at_once
    pairs = zip_longest(old.times[:SHOWN_RUNS], new.times[:SHOWN_RUNS])
    for number, (old_time, new_time) in enumerate(pairs, start=1):
        yield f"Run {number} is due at", utc_text(old_time), utc_text(new_time)


def _dates(title: str, old: RunDates, new: RunDates) -> Iterator[Row]:
    yield f"{title}: `ds`", f"{old.logical_date:%Y-%m-%d}", f"{new.logical_date:%Y-%m-%d}"
    before, after = (f"{utc_text(run.data_interval_start)} to {utc_text(run.data_interval_end)}" for run in (old, new))
    yield f"{title}: data interval", before, after

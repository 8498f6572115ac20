"""Models of mistaken beliefs about dates: what someone who holds each would predict."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from dagschool.errors import Refusal
from dagschool.grading.outcome import Outcome, play
from dagschool.grading.verdict import Json
from dagschool.schedules import RunDates


class Case(NamedTuple):
    check: Json
    outcome: Outcome
    run: int
    field: str

    @property
    def dates(self) -> RunDates:
        return self.outcome.dates(self.run)

    def read(self, dates: RunDates) -> datetime | None:
        instant: datetime | None = getattr(dates, self.field)
        return instant

    def runs_if(self, **changes: object) -> list[RunDates]:
        """The runs of the same DAG in another scenario, if it can have them."""
        try:
            other = play(self.check["source"], self.check.get("scenario", {}) | changes | {"what_if": True})
        except Refusal:
            return []
        return [other.dates(run) for run in range(len(other.runs))]


def belief_about_date(check: Json, outcome: Outcome, run: int, field: str, given: datetime | None) -> str | None:
    """The first belief that predicts `given`, which is not the true value."""
    if given is None:
        return None
    case = Case(check, outcome, run, "logical_date" if field == "ds" else field)
    for belief, model in MODELS.items():
        for predicted in filter(None, model(case)):
            if predicted == given or (field == "ds" and predicted.date() == given.astimezone(UTC).date()):
                return belief
    return None


def belief_about_count(outcome: Outcome, given: int) -> str | None:
    scheduled = [run for run in outcome.runs if run.run_type == "scheduled"]
    if scheduled and not scheduled[0].graph.catchup and given == len(outcome.runs) - 1:
        return "no-catchup-no-run"
    return None


def _manual_same_data(case: Case) -> Iterator[datetime | None]:
    if case.outcome.runs[case.run].run_type == "manual" and (date := case.dates.logical_date):
        day = date.replace(hour=0, minute=0, second=0)
        span = [day.isoformat(), (day + timedelta(days=1, seconds=-1)).isoformat()]
        yield from map(case.read, case.runs_if(logical_date=None, steps=[{"backfill": span}])[:1])


def _old_interval(case: Case) -> Iterator[datetime | None]:
    if case.dates.logical_date is None:
        # A `ds` is expected all the same: the day of the run, or the day before.
        midnight = case.dates.run_after.replace(hour=0, minute=0, second=0)
        yield from (case.dates.run_after, midnight, midnight - timedelta(days=1))
        return
    for old in case.runs_if(airflow2=True)[case.run : case.run + 1]:
        if old != case.dates and (value := case.read(old)) and old.data_interval_start and old.data_interval_end:
            # The old interval may be taken to start at the tick, or to end there.
            yield from (value, value - (old.data_interval_end - old.data_interval_start))


def _no_clock_changes(case: Case) -> Iterator[datetime | None]:
    if (actual := case.read(case.dates)) and (start := case.outcome.start_date) and start.tzinfo:
        shift = (actual.astimezone(start.tzinfo).utcoffset() or timedelta()) - (start.utcoffset() or timedelta())
        yield from (actual + shift, actual - shift)


def _date_is_now(case: Case) -> Iterator[datetime | None]:
    if case.field != "run_after":
        yield from (case.dates.run_after, case.outcome.runs[case.run].started_at)
    else:
        yield case.dates.logical_date


def _no_catchup_no_run(case: Case) -> Iterator[datetime | None]:
    if case.run == 0 and len(case.outcome.runs) > 1 and not case.outcome.runs[0].graph.catchup:
        yield case.read(case.outcome.dates(1))


# The most particular come first.
MODELS: dict[str, Callable[[Case], Iterator[datetime | None]]] = {
    "manual-same-data": _manual_same_data,
    "old-interval": _old_interval,
    "no-clock-changes": _no_clock_changes,
    "date-is-now": _date_is_now,
    "no-catchup-no-run": _no_catchup_no_run,
}

"""The runs that a DAG's timetable makes."""

from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from itertools import islice

from dagschool.engine.run import Run, RunType
from dagschool.engine.scheduler import Scheduler
from dagschool.engine.states import RunState
from dagschool.errors import Refusal
from dagschool.loading import LoadedDag
from dagschool.schedules import RunDates, Schedule
from dagschool.sdk.environment import FIXED_DATE

PARSE_INTERVAL = timedelta(seconds=30)  # how often Airflow's DAG processor imports each file
MOVING_START_DATE = (
    "The start_date is read from the clock, and Airflow imports the file again every 30 seconds. "
    "So the first run is always still to come, and none is scheduled. Give a fixed start_date."
)


def first_dates(loaded: LoadedDag) -> RunDates | None:
    """The first scheduled run. A DAG with no start date is taken to be unpaused at the fixed date."""
    dates = _first(loaded.schedule)
    return None if dates and start_date_moves_past(loaded, dates) else dates


def first_dates_with_all_tasks(loaded: LoadedDag) -> RunDates | None:
    """A task that was added later has a start date of its own, and the runs before that say nothing of today's."""
    dates, starts = first_dates(loaded), [task.start_date for task in loaded.graph.tasks.values() if task.start_date]
    if dates and dates.logical_date and starts and max(starts) > dates.logical_date:
        return loaded.schedule.within(max(starts), loaded.schedule.end_date).next_run(None) or dates
    return dates


def first_runs(loaded: LoadedDag, count: int) -> list[RunDates]:
    """The first scheduled runs, past today too."""
    listed: list[RunDates] = []
    dates = first_dates(loaded)
    while dates and len(listed) < count:
        listed.append(dates)
        dates = loaded.schedule.next_run(dates)
    return listed


def never_starts(loaded: LoadedDag) -> bool:
    """Whether a start date that moves with the clock keeps the first run from ever being due."""
    may_move = loaded.file.reads_clock and loaded.schedule.timetable.periodic
    return may_move and bool(_first(loaded.schedule)) and not first_dates(loaded)


def start_date_moves_past(loaded: LoadedDag, dates: RunDates) -> bool:
    """Whether the last import before a run is due gives a start date that rules it out."""
    file = loaded.file
    if not (file.reload and file.reads_clock and dates.logical_date) or dates.run_after <= FIXED_DATE:
        return False
    later = file.reload(dates.run_after - PARSE_INTERVAL).dags.get(loaded.dag_id)
    return bool(later and later.schedule.start_date and later.schedule.start_date > dates.logical_date)


def _first(schedule: Schedule) -> RunDates | None:
    return schedule.next_run(None, None if schedule.start_date else FIXED_DATE)


class ScheduledRuns:
    loaded: LoadedDag

    def __init__(self, scheduler: Scheduler, create: Callable[[str, RunDates, RunType], object]) -> None:
        self._scheduler, self._clock, self._create = scheduler, scheduler.clock, create
        self._until: datetime | None = None
        self._latest: RunDates | None = None
        self._next_look: datetime | None = None

    def make_until(self, until: datetime) -> None:
        self._until = until
        self.make_due_runs()

    def continue_after(self, dates: RunDates) -> None:
        """The scheduler goes on from the latest run, even one that a backfill made."""
        self._latest = max(self._latest or dates, dates, key=lambda each: each.run_after)

    def check_failures(self, latest_first: Iterable[Run]) -> None:
        most = self.loaded.dag.max_consecutive_failed_dag_runs
        more_to_do = self._until or self._scheduler.queues[self.loaded.dag_id].outside_backfills
        if more_to_do and 0 < most == sum(run.state is RunState.FAILED for run in islice(latest_first, most)):
            raise Refusal("Here max_consecutive_failed_dag_runs would pause the DAG, which is not simulated.")

    def make_due_runs(self) -> None:
        now, until, loaded = self._clock.now, self._until, self.loaded
        queue, history = self._scheduler.queues[loaded.dag_id], self._scheduler.history[loaded.dag_id]
        if loaded.dag_id in self._scheduler.paused:
            return
        while until and now <= until and queue.outside_backfills < loaded.graph.max_active_runs:
            dates = loaded.schedule.next_run(self._latest, now)
            if dates is None or dates.run_after > until or dates.repeats(self._latest):
                return
            if dates.run_after > now:
                if self._next_look != dates.run_after:
                    self._next_look = dates.run_after
                    self._clock.at(dates.run_after, self.make_due_runs)
                return
            self._latest = dates
            if not history.on(dates.logical_date or dates.run_after) and not start_date_moves_past(loaded, dates):
                self._create(loaded.dag_id, dates, "scheduled")

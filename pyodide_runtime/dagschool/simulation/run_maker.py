"""Makes runs: on a trigger, on the schedule, and for a backfill."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from dagschool.engine.graph import Graph
from dagschool.engine.run import Instance, Run, RunType
from dagschool.engine.scheduler import Scheduler
from dagschool.engine.states import RunState
from dagschool.errors import Refusal
from dagschool.schedules import RunDates, Schedule, UnsimulatedTimetable
from dagschool.sdk.exceptions import ParamValidationError
from dagschool.sdk.guest import FIXED_DATE
from dagschool.sdk.running.dag_run import DagRun
from dagschool.simulation.worker import FileWorker

MOST_RUNS = 10_000
MOST_INSTANCES = 200_000
_REPROCESSED = {"none": (), "failed": (RunState.FAILED,), "completed": (RunState.FAILED, RunState.SUCCESS)}


def first_dates(schedule: Schedule) -> RunDates | None:
    """The first scheduled run. A DAG with no start date is taken to be switched on at the fixed date."""
    return schedule.next_run(None, None if schedule.start_date else FIXED_DATE)


def first_runs(schedule: Schedule, count: int) -> list[RunDates]:
    """The first scheduled runs, past today too."""
    listed: list[RunDates] = []
    dates = first_dates(schedule)
    while dates and len(listed) < count:
        listed.append(dates)
        dates = schedule.next_run(dates)
    return listed


class RunMaker:
    graph: Graph
    schedule: Schedule

    def __init__(self, scheduler: Scheduler, worker: FileWorker) -> None:
        self._scheduler, self._worker, self._clock = scheduler, worker, scheduler.clock
        self._unpaused_until: datetime | None = None
        self._latest: RunDates | None = None
        self._next_look: datetime | None = None
        worker.after_each_run = self._after_run

    def first(self) -> None:
        """The first scheduled run, or a manual one if the schedule makes none."""
        here = self._worker.file.guest
        unsimulated = here.lenient and isinstance(self.schedule.timetable, UnsimulatedTimetable)
        if unsimulated:
            message = f"The schedule {self.schedule.summary} is not simulated, so this is a manual run."
            here.note(message, self._worker.dag.line, kind="not_simulated")
        if not unsimulated and (dates := first_dates(self.schedule)):
            self._clock.now = dates.run_after
            self._add(dates, "scheduled")
        else:
            date = max(FIXED_DATE, self.schedule.start_date or FIXED_DATE)
            self._clock.now = min(date, self.schedule.end_date or date)
            self.trigger(self._clock.now)

    def trigger(self, logical_date: datetime | None, conf: Mapping[str, Any] | None = None) -> None:
        if logical_date is None:
            self._add(RunDates(None, None, None, self._clock.now), "manual", conf)
            return
        if self._scheduler.history.on(logical_date):
            raise Refusal(
                f"A run for {logical_date.isoformat()} exists, and a DAG has one run a logical date. Clear it."
            )
        self._scheduler.run(until=logical_date)  # a run does nothing before its logical date
        dates = self.schedule.manual_run(logical_date)
        self._add(
            RunDates(logical_date, dates.data_interval_start, dates.data_interval_end, self._clock.now), "manual", conf
        )

    def unpause(self, until: datetime) -> None:
        self._unpaused_until = until
        self._make_due_runs()

    def backfill(self, first: datetime, last: datetime, reprocess: str) -> None:
        if reprocess not in _REPROCESSED:
            raise Refusal(f"reprocess is one of {', '.join(_REPROCESSED)}, and not {reprocess!r}.")
        if reprocess == "none" and any(task.depends_on_past for task in self.graph.tasks.values()):
            raise Refusal(
                "Airflow refuses to backfill a DAG with depends_on_past unless reprocess is failed or completed."
            )
        leader, covered = None, False
        for dates in self.schedule.backfill(first, last, self._clock.now):
            covered = True
            # The scheduler goes on from the latest run, even one that a backfill made.
            self._latest = max(self._latest or dates, dates, key=lambda each: each.run_after)
            run = self._scheduler.history.on(dates.logical_date or dates.run_after)
            if run is None:
                run = self._add(dates, "backfill", leader=leader)
                leader = run.backfill
            elif run.state in _REPROCESSED[reprocess]:
                leader = leader or run
                run.run_type, run.backfill = "backfill", leader
                run.adopt(self.graph)
                self.clear(run, list(run))
        if not covered:
            raise Refusal(
                f"No run from {first.isoformat()} to {last.isoformat()} is due yet, so none can be backfilled."
            )

    def clear(self, run: Run, instances: list[Instance]) -> None:
        dag_run = self._worker.world.runs[run.run_id]
        dag_run.clear_number += 1
        for instance in instances:
            dag_run.xcoms.forget(instance.task.task_id, instance.map_index)
        self._scheduler.clear(run, instances)

    def _after_run(self) -> None:
        runs, most = self._scheduler.runs, self._worker.dag.max_consecutive_failed_dag_runs
        more_to_do = self._unpaused_until or self._scheduler.admission.outside_backfills
        if more_to_do and 0 < most <= len(runs) and all(run.state is RunState.FAILED for run in runs[-most:]):
            raise Refusal("Here max_consecutive_failed_dag_runs would pause the DAG, which is not simulated.")
        self._make_due_runs()

    def _make_due_runs(self) -> None:
        now, until = self._clock.now, self._unpaused_until
        while until and now <= until and self._scheduler.admission.outside_backfills < self.graph.max_active_runs:
            dates = self.schedule.next_run(self._latest, now)
            if dates is None or dates.run_after > until:
                return
            if dates.run_after > now:
                if self._next_look != dates.run_after:
                    self._next_look = dates.run_after
                    self._clock.at(dates.run_after, self._make_due_runs)
                return
            self._latest = dates
            if not self._scheduler.history.on(dates.logical_date or dates.run_after):
                self._add(dates, "scheduled")

    def _add(
        self, dates: RunDates, run_type: RunType, conf: Mapping[str, Any] | None = None, leader: Run | None = None
    ) -> Run:
        world = self._worker.world
        if len(world.runs) >= MOST_RUNS or (len(world.runs) + 1) * len(self.graph.tasks) > MOST_INSTANCES:
            raise Refusal(
                f"A scenario can have at most {MOST_RUNS:,} runs and {MOST_INSTANCES:,} task instances. "
                "Choose a shorter span of time."
            )
        dag, conf = self._worker.dag, {**self._worker.supposed.params, **(conf or {})}
        if dag.allowed_run_types and run_type not in dag.allowed_run_types:
            raise Refusal(f"The DAG's allowed_run_types rule out a {run_type} run.", dag.line)
        try:
            dag.params.resolved(conf)
        except ParamValidationError as error:
            if not (here := self._worker.file.guest).lenient:
                raise Refusal(f"Airflow makes no run with this conf. {error}", dag.line) from None
            here.note(f"{error} Airflow would make no run until that is mended.", dag.line, kind="not_simulated")
        run_id = f"{run_type}__{dates.run_after.isoformat()}"
        if run_id in world.runs:
            run_id += f"_{len(world.runs)}"
        run = Run(self.graph, self._clock, run_id, run_type, dates.logical_date)
        run.backfill = (leader or run) if run_type == "backfill" else None
        world.runs[run_id] = DagRun(run, dates, conf, world)
        self._scheduler.add(run)
        return run

"""Airflow's own scheduler loop, with an executor that runs tries on the virtual clock."""

import gc
import os
import sqlite3
from contextlib import closing, redirect_stdout
from datetime import timedelta
from io import StringIO
from pathlib import Path
from random import Random

import structlog
from airflow import settings
from airflow.dag_processing.bundles.manager import DagBundlesManager
from airflow.dag_processing.processor import _execute_dag_callbacks
from airflow.executors.base_executor import BaseExecutor
from airflow.jobs.job import Job
from airflow.jobs.scheduler_job_runner import SchedulerJobRunner
from airflow.models import DagModel, DagRun, TaskInstance
from airflow.models.serialized_dag import SerializedDagModel
from airflow.models.taskreschedule import TaskReschedule
from airflow.utils.session import create_session
from sqlalchemy import select

from tests.conformance.recorder import clock, files
from tests.conformance.recorder.files import Unplayable
from tests.conformance.recorder.worker import Try

MAX_TRIES = 2000
MOMENT = timedelta(microseconds=1)

DagBundlesManager().sync_bundles_to_db()
_database = Path(settings.AIRFLOW_HOME, "airflow.db")
_blank = sqlite3.connect(":memory:")
with closing(sqlite3.connect(_database)) as _connection:
    _connection.backup(_blank)
# SQLite would turn an XCom value of 1.0 into 1, which the databases that Airflow is deployed on do not.
_blank.executescript(
    "PRAGMA writable_schema = ON;"
    "UPDATE sqlite_master SET sql = replace(sql, 'value JSON', 'value TEXT') WHERE name = 'xcom_v2'"
)
_abandoned = []

# A retry is due strictly after its time, which a clock that stands still would never see.
_retry_time = TaskInstance._compute_retry_deadline
TaskInstance._compute_retry_deadline = lambda ti, **options: _retry_time(ti, **options) - MOMENT
_is_schedulable = TaskInstance.is_schedulable.fget
DagRun.DEFAULT_DAGRUNS_TO_EXAMINE = 1000  # it takes turns by the clock
gc.freeze()


class Executor(BaseExecutor):
    def __init__(self):
        super().__init__()
        self.queued, self.tries, self.callbacks = [], [], []

    def queue_workload(self, workload, session):
        self.queued.append(workload)

    def send_callback(self, request):
        self.callbacks.append(request)

    @property
    def slots_occupied(self):
        return len(self.queued) + len(self.tries)


class Cluster:
    """A fresh Airflow with one DAG file. With a seed, tries that end together are seen one by one, shuffled."""

    def __init__(self, source, dag_id, supposed, seed=None):
        with closing(sqlite3.connect(_database)) as connection:
            _blank.backup(connection)
        self.source, self.dag_id, self.supposed = source, dag_id, supposed
        self.unpaused_until = None
        self.ended, self.printed_by_run = [], {}
        self._shuffle = None if seed is None else Random(seed)
        self._executor = Executor()
        with create_session() as session:
            session.add(job := Job(job_type="SchedulerJob"))
        self._scheduler = SchedulerJobRunner(job, executors=[self._executor])
        TaskInstance.is_schedulable = property(lambda ti: _is_schedulable(ti) or self.supposed.needs_worker(ti))

    def parse(self):
        """What the DAG processor does every so often."""
        bag = files.parse(self.source)
        self.dag_id = self.dag_id or next(iter(bag.dags))
        bag.dags = {self.dag_id: bag.dags[self.dag_id]}
        files.store(bag)
        with create_session() as session:
            session.get(DagModel, self.dag_id).is_paused = False
            self.dag = SerializedDagModel.get_dag(self.dag_id, session=session)

    def run(self, until=None):
        """Goes on until that time, or else until nothing more will happen."""
        while True:
            self._settle()
            if len(self.ended) > MAX_TRIES:
                raise Unplayable(f"it takes more than {MAX_TRIES} tries")
            if due := [one for one in self._executor.tries if one.wakes_at <= clock.now()]:
                self._resume([self._shuffle.choice(due)] if self._shuffle else due)
                continue
            moment = min(self._coming_moments(), default=None)
            if moment is None or (until and moment > until):
                break
            clock.move_to(moment)
            self._resume([one for one in self._executor.tries if one.wakes_at <= moment and not self._shuffle])
            if self._makes_runs() and not self.dag.catchup:
                self.parse()
        if until and until > clock.now():
            clock.move_to(until)

    def _makes_runs(self):
        return self.unpaused_until is not None and clock.now() <= self.unpaused_until

    def _settle(self):
        """Scheduler passes until one changes nothing. Then the tries that they queued start."""
        self._scheduler._scheduler_use_job_schedule = self._makes_runs()
        before, after = None, self._snapshot()
        while before != after:
            with create_session() as session:
                self._scheduler._do_scheduling(session)
            before, after = after, self._snapshot()
        self._scheduler._mark_backfills_complete()
        states = {row.id: row.state for row in after[0]}
        if "deferred" in states.values() or "awaiting_input" in states.values():
            raise Unplayable("a task is deferred, and no triggerer runs here")
        for one in list(self._executor.tries):
            if states.get(one.ti.id) == "restarting":
                raise Unplayable("a running task is cleared")
            if states.get(one.ti.id) != "running":  # its supervisor would kill it
                _abandoned.append(one)
                self._end(one)
        while self._executor.callbacks:
            request = self._executor.callbacks.pop(0)
            with redirect_stdout(self.printed_by_run.setdefault(request.run_id, StringIO())):
                _execute_dag_callbacks(files.parse(self.source), request, structlog.get_logger())
        queued, self._executor.queued = self._executor.queued, []
        already_ended = len(self.ended)
        for workload in queued:
            if states.get(workload.ti.id) == "queued":
                self._start(workload)
        if len(self.ended) > already_ended:  # a sensor that gives up its slot at once
            self._settle()

    def _start(self, workload):
        if conf := self.supposed.get("params"):
            with create_session() as session:
                run = session.scalar(select(DagRun).where(DagRun.run_id == workload.ti.run_id))
                run.conf = conf | (run.conf or {})
        for name in [name for name in os.environ if name.startswith("AIRFLOW_CTX_")]:
            del os.environ[name]  # an earlier try's
        # As on a real worker, each try parses the file anew.
        task = files.parse(self.source).dags[self.dag_id].get_task(workload.ti.task_id)
        self._executor.tries.append(one := Try(workload, task, self.supposed))
        self._resume([one])

    def _resume(self, tries):
        for one in tries:
            with create_session() as session:
                if session.get(TaskInstance, one.ti.id).state not in ("queued", "running"):
                    continue
            one.resume()
            if one.dead:
                if isinstance(one.result.error, Unplayable):
                    raise one.result.error
                self._end(one)

    def _end(self, one):
        one.ended_at = clock.now()
        self._executor.tries.remove(one)
        self.ended.append(one)

    def _snapshot(self):
        with create_session() as session:
            return (
                session.execute(select(TaskInstance.id, TaskInstance.state).order_by(TaskInstance.id)).all(),
                session.execute(select(DagRun.id, DagRun.state).order_by(DagRun.id)).all(),
                session.scalars(select(DagModel.next_dagrun)).all(),
            )

    def _coming_moments(self):
        moments = [one.wakes_at for one in self._executor.tries]
        with create_session() as session:
            for ti in session.scalars(select(TaskInstance).where(TaskInstance.state == "up_for_retry")):
                ti.task = self.dag.get_task(ti.task_id)
                moments.append(ti.next_retry_datetime(session=session) + MOMENT)
            moments += session.scalars(
                select(TaskReschedule.reschedule_date).where(TaskReschedule.reschedule_date > clock.now())
            )
            for run in session.scalars(select(DagRun).where(DagRun.state.in_(["queued", "running"]))):
                moments += [run.run_after, run.logical_date]
                if self.dag.dagrun_timeout and run.start_date:
                    moments.append(run.start_date + self.dag.dagrun_timeout + MOMENT)
            next_run = session.scalar(select(DagModel.next_dagrun_create_after))
            if self._makes_runs() and next_run and next_run <= self.unpaused_until:
                moments.append(next_run)
        return [moment for moment in moments if moment and moment > clock.now()]

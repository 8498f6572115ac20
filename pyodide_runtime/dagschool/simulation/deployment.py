"""One simulated Airflow: any number of DAGs on one clock, with shared pools, Variables, assets and warehouse."""

from __future__ import annotations

import weakref
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from functools import cache, cached_property, partial
from itertools import count
from typing import TYPE_CHECKING, Any, cast

from dagschool.engine.clock import Clock
from dagschool.engine.graph import Graph
from dagschool.engine.ordered_scheduler import Choose, OrderedScheduler
from dagschool.engine.run import Instance, InstanceLimit, Run, RunType
from dagschool.engine.scheduler import Scheduler
from dagschool.engine.slots import DEFAULT_POOLS
from dagschool.engine.states import RunState
from dagschool.errors import Refusal
from dagschool.execution.asset_events import AssetEvent, Assets
from dagschool.execution.dag_run import DagRun
from dagschool.execution.executor import LocalExecutor
from dagschool.execution.models import models_for
from dagschool.loading import DagBag, LoadedDag
from dagschool.loading.output import CappedOutput, capturing
from dagschool.schedules import RunDates
from dagschool.schedules.dates import in_utc
from dagschool.schedules.recurrence import INSTANT
from dagschool.sdk.assets import Asset
from dagschool.sdk.environment import FIXED_DATE
from dagschool.sdk.exceptions import ParamValidationError
from dagschool.simulation.asset_runs import AssetRuns
from dagschool.simulation.links import asset_condition, assets_of, tasks_by_link
from dagschool.simulation.scheduled_runs import ScheduledRuns

if TYPE_CHECKING:
    import sqlite3

MAX_RUNS_OF_A_DAG, MAX_RUNS = 10_000, 50_000
MAX_RUNS_IN_LOOPS = 1_000  # that DAGs make for each other in a circle
_REPROCESSED = {"none": (), "failed": (RunState.FAILED,), "completed": (RunState.FAILED, RunState.SUCCESS)}


class Deployment:
    """Building one does no work. Its methods are what people do to Airflow, and `run` lets time pass."""

    def __init__(self, bag: DagBag, what_if: bool = False, warehouse: str = "", choose: Choose | None = None) -> None:
        self.clock, self.what_if = Clock(FIXED_DATE), what_if
        self.dags: dict[str, LoadedDag] = {}
        self.dag_runs: dict[str, dict[str, DagRun]] = {}
        self.scheduled_runs: dict[str, ScheduledRuns] = {}
        self.assets = Assets()
        self.asset_runs: dict[str, AssetRuns] = {}
        self._consumers: dict[Asset, list[AssetRuns]] = defaultdict(list)
        self._event_ids, self._runs_in_loops = count(1), 0
        self.warehouse_users: dict[str, bool] = {}
        executor = self.executor = LocalExecutor(self.clock, self.dags, self.dag_run, self._after_run, what_if)
        self.scheduler = OrderedScheduler(executor, self.clock, choose) if choose else Scheduler(executor, self.clock)
        self.scheduler.needs_a_try = lambda instance: executor.overrides[instance.run.dag_id].change_try_of(instance)
        self.variables = executor.processes.variables
        self._warehouse_script, self._instances = warehouse, InstanceLimit()
        self._listed_pools: Mapping[str, int] = {}
        for file in bag.files:
            self.variables |= file.variables
        self.deploy(bag)

    def deploy(self, bag: DagBag) -> None:
        """Add these DAGs, or new versions of them. Runs that have not ended follow the new version."""
        self.bag = bag
        self.dags |= bag.dags
        self.tasks_by_link = cache(partial(tasks_by_link, self.dags))  # only a view asks
        for dag_id, loaded in bag.dags.items():
            self.scheduled_runs.setdefault(dag_id, ScheduledRuns(self.scheduler, self.create_run)).loaded = loaded
            for dag_run in self.dag_runs.setdefault(dag_id, {}).values():
                if dag_run.run.state in (RunState.QUEUED, RunState.RUNNING):
                    dag_run.run.use_graph(loaded.graph)
                    self.scheduler.reopen(dag_run.run)
        self.set_pools(self._listed_pools)
        self._subscribe()

    def _subscribe(self) -> None:
        for loaded in self.dags.values():
            for asset in assets_of(loaded):
                if not asset.is_reference:
                    self.assets.declare(asset, loaded.dag.location)
        self._consumers.clear()
        for dag_id, loaded in self.dags.items():
            if condition := asset_condition(loaded):
                queue = self.asset_runs.setdefault(dag_id, AssetRuns(self.scheduler, self.assets, self._run_for_events))
                queue.follow(loaded, condition)
                for asset in set(map(self.assets.resolve, condition.assets())):
                    self._consumers[asset].append(queue)

    def set_paused(self, dag_id: str, paused: bool) -> None:
        if paused:
            self.scheduler.pause(dag_id)
        else:
            self.scheduler.unpause(dag_id)
            self._make_due_runs(dag_id)

    def set_pools(self, listed: Mapping[str, int]) -> None:
        """If any pools are listed, no others exist but the default one."""
        self._listed_pools = listed
        pools = self.scheduler.slots.pools = DEFAULT_POOLS | dict(listed)
        for task in (task for loaded in self.dags.values() for task in loaded.graph.tasks.values()):
            pools.setdefault(task.pool, 0 if listed else DEFAULT_POOLS["default_pool"])

    def unlisted_pools(self) -> dict[str, int]:
        listed = DEFAULT_POOLS | dict(self._listed_pools)
        return {name: slots for name, slots in self.scheduler.slots.pools.items() if name not in listed}

    def dag_run(self, run: Run) -> DagRun:
        return self.dag_runs[run.dag_id][run.run_id]

    def graph_of(self, dag_id: str) -> Graph | None:
        return self.dags[dag_id].graph if dag_id in self.dags else None

    def run_named(self, dag_id: str, run_id: str) -> Run | None:
        found = self.dag_runs.get(dag_id, {}).get(run_id)
        return found.run if found else None

    @cached_property
    def warehouse(self) -> sqlite3.Connection:
        from dagschool.sql.warehouse import open_warehouse

        # The garbage collector cannot see through SQLite's callbacks, so a strong reference would never be freed.
        deployment: Deployment = weakref.proxy(self)

        def now() -> datetime:
            here = deployment.executor.processes.active
            return here.now if here and here.ti else deployment.clock.now

        return open_warehouse(self._warehouse_script, now)

    def run(self, until: datetime | None = None) -> None:
        """Go on until nothing more can happen, or up to a moment."""
        with self._running_code():
            self.scheduler.run(until)

    @contextmanager
    def _running_code(self) -> Iterator[None]:
        try:
            with capturing(CappedOutput(0)):
                yield
        except OverflowError:
            raise Refusal("The clock would pass the year 9999. Look for a very long delay or timeout.") from None
        finally:
            self.executor.processes.deactivate()

    def trigger(self, dag_id: str, logical_date: datetime | None, conf: Mapping[str, Any] | None = None) -> None:
        # A real trigger never comes at the very instant of another DAG's logical date, which a sensor would match.
        dates = RunDates(None, None, None, self.clock.now + INSTANT * (len(self.dags) > 1))
        if logical_date:
            if self.scheduler.history[dag_id].on(logical_date):
                date = logical_date.isoformat()
                raise Refusal(f"A run for {date} exists, and a DAG has one run a logical date. Clear it.")
            inferred = self.dags[dag_id].schedule.manual_run(logical_date)
            dates = RunDates(logical_date, inferred.data_interval_start, inferred.data_interval_end, self.clock.now)
        self.create_run(dag_id, dates, "manual", conf)

    def trigger_from(self, source: Instance, dag_id: str, run_id: str, dates: RunDates, conf: Any) -> None:
        """What `TriggerDagRunOperator` asks for. An error here fails its try."""
        loaded = self.dags[dag_id]
        loaded.dag.params.resolved(conf or {})
        if dates.logical_date:
            if (earliest := loaded.dag.default_args.get("start_date")) and dates.logical_date < in_utc(earliest):
                raise ValueError(f"The logical date is before the start_date in the default_args of {dag_id}.")
            run_after = (
                dates.run_after if dates.run_after != dates.logical_date else max(dates.run_after, self.clock.now)
            )
            dates = replace(loaded.schedule.manual_run(run_after), logical_date=dates.logical_date)
        self._record_cause(self.create_run(dag_id, dates, "operator_triggered", conf, run_id=run_id), source)

    def update_assets(self, source: Instance, extras: Mapping[Asset, Any]) -> None:
        run, now = source.run, self.clock.now
        origin = run.dag_id, run.run_id, source.task.task_id, source.map_index, self.dag_run(run), self.clock.tick
        for outlet, extra in extras.items():
            event = AssetEvent(next(self._event_ids), asset := self.assets.resolve(outlet), now, extra, *origin)
            self.assets.events[asset].append(event)
            for queue in self._consumers.get(asset, ()):
                queue.receive(event)

    def _run_for_events(self, dag_id: str, events: list[AssetEvent]) -> None:
        last = events[-1]
        dates, sources = RunDates(None, None, None, last.timestamp), [event.source_dag_run.dates for event in events]
        if self.dags[dag_id].version.every_run_has_a_logical_date:  # its interval spans those of the runs behind it
            start, end = (
                min(each.data_interval_start for each in sources),
                max(each.data_interval_end for each in sources),
            )
            dates = replace(
                self._dated(self.dags[dag_id], last.timestamp), data_interval_start=start, data_interval_end=end
            )
        run = self.create_run(dag_id, dates, "asset_triggered")
        self.dag_run(run).consumed_asset_events = events
        self._record_cause(run, last.source_dag_run.run.instances[last.source_task_id][max(last.source_map_index, 0)])

    def _record_cause(self, run: Run, source: Instance) -> None:
        dag_run = self.dag_run(run)
        dag_run.triggered_by, dag_run.depth = source, self.dag_run(source.run).depth + 1
        self._runs_in_loops += dag_run.depth >= len(self.dags)  # so long a chain has met some DAG twice
        if self._runs_in_loops > MAX_RUNS_IN_LOOPS:
            raise self._endless_loop(dag_run)

    def _endless_loop(self, dag_run: DagRun) -> Refusal:
        chain = [dag_run.dag_id]
        while dag_run.triggered_by and chain[0] not in chain[1:]:
            dag_run = self.dag_run(dag_run.triggered_by.run)
            chain.insert(0, dag_run.dag_id)
        loop = " -> ".join(chain[: chain.index(chain[0], 1) + 1] if chain[0] in chain[1:] else chain)
        message = f"These DAGs start each other without end: {loop}. The limit is {MAX_RUNS_IN_LOOPS:,} such runs."
        return Refusal.at(self.dags[chain[0]].dag.location, f"{message} Give the loop a way to stop.")

    def backfill(self, dag_id: str, first: datetime, last: datetime, reprocess: str) -> None:
        loaded = self.dags[dag_id]
        if reprocess not in _REPROCESSED:
            raise Refusal(f"reprocess is one of {', '.join(_REPROCESSED)}, and not {reprocess!r}.")
        if (
            reprocess == "none"
            and loaded.version.backfill_needs_reprocess
            and any(task.depends_on_past for task in loaded.graph.tasks.values())
        ):
            raise Refusal(
                "Airflow refuses to backfill a DAG with depends_on_past unless reprocess is failed or completed."
            )
        leader, covered = None, False
        for dates in loaded.schedule.backfill(first, last, self.clock.now):
            covered = True
            self.scheduled_runs[dag_id].continue_after(dates)
            run = self.scheduler.history[dag_id].on(dates.logical_date or dates.run_after)
            if run is None:
                leader = self.create_run(dag_id, dates, "backfill", leader=leader).backfill
            elif run.state in _REPROCESSED[reprocess]:
                leader = leader or run
                run.run_type, run.backfill = "backfill", leader
                run.use_graph(loaded.graph)
                self.clear(run, list(run))
        if not covered:
            raise Refusal(
                f"No run from {first.isoformat()} to {last.isoformat()} is due yet, so none can be backfilled."
            )

    def clear(self, run: Run, instances: list[Instance]) -> None:
        dag_run = self.dag_run(run)
        dag_run.clear_number += 1
        for instance in instances:
            dag_run.xcoms.forget(instance.task.task_id, instance.map_index)
        self.scheduler.clear(run, instances)

    def create_run(
        self,
        dag_id: str,
        dates: RunDates,
        run_type: RunType,
        conf: Mapping[str, Any] | None = None,
        leader: Run | None = None,
        run_id: str | None = None,
    ) -> Run:
        loaded, runs = self.dags[dag_id], self.dag_runs[dag_id]
        if len(runs) >= MAX_RUNS_OF_A_DAG or len(self.scheduler.runs) >= MAX_RUNS:
            limits = f"{MAX_RUNS_OF_A_DAG:,} runs of one DAG, and {MAX_RUNS:,} in all"
            raise Refusal(f"A scenario can have at most {limits}. Choose a shorter span of time.")
        dag, conf = loaded.dag, {**self.executor.overrides[dag_id].params, **(conf or {})}
        if dag.allowed_run_types and run_type not in dag.allowed_run_types:
            raise Refusal.at(dag.location, f"The DAG's allowed_run_types rule out a {run_type} run.")
        try:
            dag.params.resolved(conf)
        except ParamValidationError as error:
            self.reject(loaded, f"Airflow makes no run with this conf. {error}")
        run_type, named_by = cast(RunType, loaded.version.run_types.get(run_type, run_type)), dates.run_after
        if loaded.version.every_run_has_a_logical_date:
            dates = dates if dates.logical_date else self._dated(loaded, dates.run_after)
            named_by = dates.logical_date or named_by
        run_id = run_id or f"{run_type}__{named_by.isoformat()}"
        if run_id in runs:
            run_id += f"_{len(runs)}"
        run = Run(loaded.graph, self.clock, self._instances, run_id, run_type, dates.logical_date)
        run.backfill = (leader or run) if run_type == "backfill" else None
        runs[run_id] = models_for(loaded.version).dag_run(run, dates, conf, self, loaded.version)
        self.scheduler.add(run, not_before=dates.run_after)
        return run

    def _dated(self, loaded: LoadedDag, moment: datetime) -> RunDates:
        while self.scheduler.history[loaded.dag_id].on(moment):
            moment += INSTANT
        return loaded.schedule.manual_run(moment)

    def reject(self, loaded: LoadedDag, message: str) -> None:
        """Refuse, unless the DAG was loaded so as to carry on."""
        with self._running_code():
            location = loaded.dag.location
            self.executor.processes.activate(loaded.file).policy.reject(Refusal.at(location, message), location)

    def _after_run(self, run: Run) -> None:
        self.scheduled_runs[run.dag_id].check_failures(
            each.run for each in reversed(self.dag_runs[run.dag_id].values())
        )
        self._make_due_runs(run.dag_id)

    def _make_due_runs(self, dag_id: str) -> None:
        self.scheduled_runs[dag_id].make_due_runs()
        if dag_id in self.asset_runs:
            self.asset_runs[dag_id].look_soon()

"""One DAG played through one scenario, in a world of its own."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dagschool.engine.clock import Clock
from dagschool.engine.graph import Graph
from dagschool.engine.ordered import Choose, OrderedScheduler, following
from dagschool.engine.run import Instance, Run
from dagschool.engine.scheduler import Scheduler
from dagschool.engine.slots import DEFAULT_POOLS
from dagschool.engine.states import RunState, State
from dagschool.errors import Refusal
from dagschool.schedules import RunDates
from dagschool.sdk import DagFile, load
from dagschool.sdk.dag import DAG
from dagschool.sdk.freezing import schedule_of
from dagschool.sdk.guest import FIXED_DATE, MOST_TASKS
from dagschool.sdk.imports import hosting
from dagschool.sdk.output import Transcript, capturing
from dagschool.sdk.running.dag_run import World
from dagschool.simulation.run_maker import RunMaker, first_dates
from dagschool.simulation.scenario import Json, check, instant, require_tasks, verb
from dagschool.simulation.tries import Try
from dagschool.simulation.worker import FileWorker

if TYPE_CHECKING:
    import sqlite3

MAKE_RUNS = {"trigger", "unpause_until", "backfill"}


def load_for(
    source: str,
    scenario: Json,
    path: Path | None = None,
    output: Transcript | None = None,
    most_tasks: int = MOST_TASKS,
) -> DagFile:
    """Load a file as the scenario would have it. With `path`, it can import the modules beside it."""
    check(scenario)
    return load(
        source,
        path.name if path else "dag.py",
        folder=path.resolve().parent if path else None,
        variables=scenario.get("variables"),
        airflow2=bool(scenario.get("airflow2")),
        lenient=bool(scenario.get("stand_ins")),
        output=output,
        most_tasks=most_tasks,
    )


def simulate(source: str, scenario: Json | None = None, path: Path | None = None) -> Simulation:
    return Simulation(load_for(source, scenario or {}, path), scenario or {})


def simulate_each(file: DagFile, scenario: Json) -> list[Simulation]:
    """Play every DAG of a cell, or the one that the scenario names. A cell need not define any."""
    if file.guest.uncalled and not file.dags:
        file.pick()  # refuses, with the advice to call the function
    dag_ids = [scenario["dag"]] if "dag" in scenario else [dag.dag_id for dag in file.dags]
    return [Simulation(file, {**scenario, "dag": dag_id}) for dag_id in dag_ids]


class Simulation:
    """Plays the scenario as it is made. Afterwards it holds the runs, their logs and the warehouse."""

    def __init__(self, file: DagFile, scenario: Json, choose: Choose | None = None) -> None:
        self.scenario = scenario
        self._clock = Clock(FIXED_DATE)
        self._worker = FileWorker(self._clock, what_if=bool(scenario.get("what_if")))
        if "order" in scenario:
            choose = following(scenario["order"])
        if choose is not None:
            self._scheduler: Scheduler = OrderedScheduler(self._worker, self._clock, choose)
        else:
            self._scheduler = Scheduler(self._worker, self._clock)
        self.world = self._worker.world = World(self._scheduler.history, self._open_warehouse)
        self._maker = RunMaker(self._scheduler, self._worker)
        self._install(file, file.pick(scenario.get("dag")))
        self._suppose(scenario)
        steps = list(scenario.get("steps", ()))
        if scenario.get("logical_date"):
            steps.insert(0, {"trigger": scenario["logical_date"]})
        making = next((step for step in steps if verb(step) in MAKE_RUNS), None)
        if making:
            self._clock.now = min([self._natural_time(making), *(instant(s["at"]) for s in steps if "at" in s)])
        else:
            self._maker.first()
        if scenario.get("warehouse"):
            self.warehouse  # noqa: B018 - filled now, so that its "now" is the start
        for step in steps:
            self._advance(instant(step["at"]) if "at" in step else None)
            self._take(step)
        self._advance(None)

    @property
    def file(self) -> DagFile:
        return self._worker.file

    @property
    def dag(self) -> DAG:
        return self._worker.dag

    @property
    def graph(self) -> Graph:
        return self._maker.graph

    @property
    def runs(self) -> list[Run]:
        return self._scheduler.runs

    @property
    def warehouse(self) -> sqlite3.Connection:
        return self.world.warehouse

    def dates(self, run: Run) -> RunDates:
        return self.world.runs[run.run_id].dates

    def tries(self, run: Run) -> list[Try]:
        return self._worker.tries[run]

    def xcom(self, run: Run) -> dict[str, dict[int, dict[str, Any]]]:
        """By task id, then map index, then key."""
        return self.world.runs[run.run_id].xcoms.values

    def view(self) -> dict[str, Any]:
        from dagschool.simulation.view import dag_view

        return dag_view(self)

    def _advance(self, until: datetime | None) -> None:
        self._hosted(lambda: self._scheduler.run(until))

    def _hosted(self, action: Callable[[], None]) -> None:
        with hosting(self.file.guest), capturing(Transcript(0)):
            action()

    def _natural_time(self, step: Json) -> datetime:
        """When somebody would take a step that makes runs, if the scenario does not say."""
        if "at" in step:
            return instant(step["at"])
        if "backfill" in step:
            last = instant(step["backfill"][-1])
            final = next(self._maker.schedule.backfill(last, last + timedelta(days=1500)), None)
            return (final.run_after if final else last) + timedelta(minutes=1)
        if "unpause_until" in step and (dates := first_dates(self._maker.schedule)):
            return dates.run_after
        return instant(step["trigger"]) if step.get("trigger") else FIXED_DATE

    def _take(self, step: Json) -> None:
        value = step[verb(step)]
        match verb(step):
            case "trigger":
                self._hosted(lambda: self._maker.trigger(instant(value) if value else None, step.get("conf")))
            case "unpause_until":
                self._maker.unpause(instant(value))
            case "backfill":
                self._advance(self._natural_time(step))
                self._maker.backfill(instant(value[0]), instant(value[-1]), step.get("reprocess", "none"))
            case "clear":
                self._clear(value, step)
            case "mark":
                self._mark(value, step)
            case "sql":
                self._run_sql(value)
            case "suppose":
                self._suppose(value)
            case "deploy":
                earlier = self.file.guest
                file = load(
                    value,
                    earlier.filename,
                    variables=earlier.variables,
                    airflow2=earlier.airflow2,
                    lenient=earlier.lenient,
                )
                self._install(file, file.pick(self.dag.dag_id))
                self._suppose({})

    def _install(self, file: DagFile, dag: DAG) -> None:
        self._worker.deploy(file, dag)
        self._maker.graph = graph = file.graphs[dag]
        self._maker.schedule = schedule_of(dag, graph)
        for run in self.runs:
            if run.state in (RunState.QUEUED, RunState.RUNNING):
                run.adopt(graph)
                self._scheduler.reopen(run)

    def _suppose(self, changes: Json) -> None:
        supposed = self._worker.supposed = self._worker.supposed.updated(changes, self.graph)
        self.file.guest.variables.update(changes.get("variables", {}))
        pools = DEFAULT_POOLS | dict(supposed.pools)
        for task in self.graph.tasks.values():
            if task.pool not in pools:
                # A scenario that lists pools lists them all.
                pools[task.pool] = 0 if supposed.pools else DEFAULT_POOLS["default_pool"]
                fate = "does not exist" if supposed.pools else "is taken to exist and to have room"
                self.file.guest.note(f"The pool {task.pool} {fate}. Airflow runs nothing in a missing pool.", task.line)
        self._scheduler.slots.pools = pools
        self._scheduler.given_a_try = {*supposed.fail, *supposed.skip, *supposed.flaky, *supposed.minutes}

    def _clear(self, names: list[str], step: Json) -> None:
        require_tasks(self.graph, names)
        for run in self._runs_named(step.get("run")):
            run.adopt(self.graph)
            chosen = _instances(run, names)
            if step.get("downstream"):
                chosen = run.with_downstream(chosen)
            self._maker.clear(run, chosen if step.get("exactly") else run.with_setups(chosen))

    def _mark(self, states: Json, step: Json) -> None:
        """As in Airflow's screen, marking a task clears the broken tasks below it. Only that reopens an ended run."""
        require_tasks(self.graph, states)
        for run in self._runs_named(step.get("run")):
            for name, state in states.items():
                if state not in ("success", "failed"):
                    raise Refusal(f"A task can be marked success or failed, and not {state!r}.")
                marked = _instances(run, [name])
                for instance in marked:
                    self._scheduler.mark(instance, State(state))
                broken = (State.FAILED, State.UPSTREAM_FAILED)
                if revived := [i for i in run.with_downstream(marked) if i.state in broken and i not in marked]:
                    self._maker.clear(run, revived)

    def _runs_named(self, name: object) -> list[Run]:
        if name is None:
            return self.runs
        if name in self.world.runs:
            return [self.world.runs[str(name)].run]
        if "__" not in str(name) and (run := self._scheduler.history.on(instant(name))):
            return [run]
        raise Refusal(f"There is no run with the id or logical date {name}.")

    def _open_warehouse(self) -> sqlite3.Connection:
        from dagschool.sql.warehouse import open_warehouse

        def now() -> datetime:
            here = self.file.guest
            return here.now if here.ti else self._clock.now

        return open_warehouse(self.scenario.get("warehouse", ""), now)

    def _run_sql(self, script: str) -> None:
        import sqlite3

        try:
            self.warehouse.executescript(script)
        except sqlite3.Error as error:
            raise Refusal(f"A sql step of the scenario failed: {error}.") from None


def _instances(run: Run, names: Iterable[str]) -> list[Instance]:
    wanted = set(names)
    return [instance for instance in run if instance.task.task_id in wanted or instance.name in wanted]

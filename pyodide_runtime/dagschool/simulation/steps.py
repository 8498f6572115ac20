"""Takes a scenario's steps on a deployment."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from dagschool.engine.run import Instance, Run
from dagschool.engine.states import FAILED_STATES, State
from dagschool.errors import Refusal
from dagschool.loading import LoadedDag, LoadOptions, Project, load
from dagschool.schedules import UnsimulatedTimetable
from dagschool.sdk.environment import FIXED_DATE
from dagschool.simulation.deployment import Deployment
from dagschool.simulation.scenario import MAKE_RUNS, Json, instant, overridden, require_tasks, verb
from dagschool.simulation.timed_runs import first_dates


def play(deployment: Deployment, dag_id: str, scenario: Json) -> None:
    _suppose(deployment, dag_id, scenario)
    steps = list(scenario.get("steps", ()))
    if scenario.get("logical_date"):
        steps.insert(0, {"trigger": scenario["logical_date"]})
    if making := next((step for step in steps if verb(step) in MAKE_RUNS), None):
        times = [_default_time(deployment.dags[dag_id], step) for step in steps if step is making or "at" in step]
        deployment.clock.now = min(times)
    else:
        _make_first_run(deployment, deployment.dags[dag_id])
    if scenario.get("warehouse"):
        deployment.warehouse  # noqa: B018 - filled now, so that its "now" is the start
    for step in steps:
        deployment.run(instant(step["at"]) if "at" in step else None)
        _take(deployment, dag_id, step)
    deployment.run()


def _make_first_run(deployment: Deployment, loaded: LoadedDag) -> None:
    """The first scheduled run, or a manual one if the schedule makes none."""
    schedule = loaded.schedule
    if isinstance(schedule.timetable, UnsimulatedTimetable):
        deployment.reject(loaded, schedule.timetable.refusal)
    elif dates := first_dates(loaded):
        deployment.clock.now = dates.run_after
        deployment.create_run(loaded.dag_id, dates, "scheduled")
        return
    date = max(FIXED_DATE, schedule.start_date or FIXED_DATE)
    deployment.clock.now = min(date, schedule.end_date or date)
    deployment.trigger(loaded.dag_id, deployment.clock.now)


def _default_time(loaded: LoadedDag, step: Json) -> datetime:
    """When somebody would take a step that makes runs, if the scenario does not say."""
    if "at" in step:
        return instant(step["at"])
    if "backfill" in step:
        last = instant(step["backfill"][-1])
        final = next(loaded.schedule.backfill(last, last + timedelta(days=1500)), None)
        return (final.run_after if final else last) + timedelta(minutes=1)
    if "unpause_until" in step and (dates := first_dates(loaded)):
        return dates.run_after
    return instant(step["trigger"]) if step.get("trigger") else FIXED_DATE


def _take(deployment: Deployment, dag_id: str, step: Json) -> None:
    value = step[verb(step)]
    match verb(step):
        case "trigger":
            deployment.trigger(dag_id, instant(value) if value else None, step.get("conf"))
        case "unpause_until":
            deployment.timed_runs[dag_id].make_until(instant(value))
        case "backfill":
            _backfill(deployment, dag_id, value, step)
        case "clear":
            _clear(deployment, dag_id, value, step)
        case "mark":
            _mark(deployment, dag_id, value, step)
        case "sql":
            _run_sql(deployment, value)
        case "suppose":
            _suppose(deployment, dag_id, value)
        case "deploy":
            _deploy(deployment, dag_id, value)


def _backfill(deployment: Deployment, dag_id: str, dates: list[object], step: Json) -> None:
    first, last, dag = instant(dates[0]), instant(dates[-1]), deployment.dags[dag_id].dag
    deployment.run(_default_time(deployment.dags[dag_id], step))
    deployment.backfill(dag_id, first, last, step.get("reprocess", "none"))
    if first.astimezone(dag.zone).utcoffset() and any(len(str(date)) <= len("2026-03-01") for date in dates):
        span = " to ".join(f"{moment.astimezone(dag.zone):%Y-%m-%d %H:%M}" for moment in (first, last))
        message = f"As in Airflow's command, a bare date is midnight UTC. So the backfill covers {span} in {dag.zone}."
        deployment.executor.note(f"{message} To mean local time, add the offset.", dag.location)


def _suppose(deployment: Deployment, dag_id: str, changes: Json) -> None:
    overrides = deployment.executor.overrides
    overrides[dag_id] = overridden(overrides[dag_id], changes, deployment.dags[dag_id].graph)
    deployment.variables.update(changes.get("variables", {}))
    if "pools" in changes:
        deployment.set_pools(changes["pools"])


def _deploy(deployment: Deployment, dag_id: str, source: str) -> None:
    earlier = deployment.dags[dag_id].file.environment
    options = LoadOptions(earlier.version, dict(deployment.variables), type(earlier.policy))
    bag = load(Project({earlier.filename: source}, earlier.root), options)
    bag.pick(dag_id)
    deployment.deploy(bag)


def _clear(deployment: Deployment, dag_id: str, names: list[str], step: Json) -> None:
    require_tasks(graph := deployment.dags[dag_id].graph, names)
    for run in _runs_named(deployment, dag_id, step.get("run")):
        run.use_graph(graph)
        chosen = _instances(run, names)
        if step.get("downstream"):
            chosen = run.with_downstream(chosen)
        deployment.clear(run, chosen if step.get("exactly") else run.with_setups(chosen))


def _mark(deployment: Deployment, dag_id: str, states: Json, step: Json) -> None:
    """As in Airflow's UI, marking a task clears the failed tasks downstream of it. Only that reopens an ended run."""
    require_tasks(deployment.dags[dag_id].graph, states)
    for run in _runs_named(deployment, dag_id, step.get("run")):
        for name, state in states.items():
            if state not in ("success", "failed"):
                raise Refusal(f"A task can be marked success or failed, and not {state!r}.")
            marked = _instances(run, [name])
            for instance in marked:
                deployment.scheduler.mark(instance, State(state))
            if failed := [i for i in run.with_downstream(marked) if i.state in FAILED_STATES and i not in marked]:
                deployment.clear(run, failed)


def _runs_named(deployment: Deployment, dag_id: str, name: object) -> list[Run]:
    runs = deployment.dag_runs[dag_id]
    if name is None:
        return [each.run for each in runs.values()]
    if str(name) in runs:
        return [runs[str(name)].run]
    if "__" not in str(name) and (run := deployment.scheduler.history[dag_id].on(instant(name))):
        return [run]
    raise Refusal(f"There is no run with the id or logical date {name}.")


def _instances(run: Run, names: Iterable[str]) -> list[Instance]:
    wanted = set(names)
    return [instance for instance in run if instance.task.task_id in wanted or instance.name in wanted]


def _run_sql(deployment: Deployment, script: str) -> None:
    import sqlite3

    try:
        deployment.warehouse.executescript(script)
    except sqlite3.Error as error:
        raise Refusal(f"A sql step of the scenario failed: {error}.") from None

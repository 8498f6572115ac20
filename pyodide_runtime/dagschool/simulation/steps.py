"""Takes a scenario's steps on a deployment."""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from itertools import takewhile

from dagschool.engine.graph import Graph
from dagschool.engine.run import Instance, Run, RunType
from dagschool.engine.states import FAILED_STATES, RunState, State
from dagschool.errors import Refusal
from dagschool.loading import LoadedDag, LoadOptions, Project, load
from dagschool.schedules import RunDates, UnsimulatedTimetable
from dagschool.sdk.abstract_operator import as_timedelta
from dagschool.sdk.environment import FIXED_DATE
from dagschool.simulation.deployment import Deployment
from dagschool.simulation.links import started_by_others, waited_for
from dagschool.simulation.scenario import (
    MAKE_RUNS,
    Json,
    instant,
    named_tasks,
    names_in,
    overridden,
    require_tasks,
    verb,
)
from dagschool.simulation.scheduled_runs import first_dates, first_dates_with_all_tasks

SHORT_TIMEOUT = timedelta(minutes=15)


def play(deployment: Deployment, scenario: Json) -> None:
    steps = list(scenario.get("steps", ()))
    if scenario.get("logical_date"):
        steps.insert(0, {"trigger": scenario["logical_date"]})
    plan = [(step, _targets(deployment, scenario, step)) for step in steps]
    _prepare(deployment, scenario)
    if making := next((step for step in steps if verb(step) in MAKE_RUNS), None):
        timed = [(step, dag_ids) for step, dag_ids in plan if step is making or "at" in step]
        deployment.clock.now = min(_default_time(deployment.dags[each], step) for step, ids in timed for each in ids)
    else:
        _make_first_runs(deployment, _targets(deployment, scenario, {"trigger": None}))
    if scenario.get("warehouse"):
        deployment.warehouse  # noqa: B018 - filled now, so that its "now" is the start
    for number, (step, dag_ids) in enumerate(plan):
        if "at" in step or not step.get("together"):
            deployment.run(instant(step["at"]) if "at" in step else None)
            # Steps that are taken together wait for the latest of their logical dates.
            group = [step, *takewhile(lambda each: each.get("together") and "at" not in each, steps[number + 1 :])]
            if dates := [instant(each["trigger"]) for each in group if each.get("trigger")]:
                deployment.run(max(dates))
        _take_step(deployment, dag_ids, step)
    deployment.run()


def _prepare(deployment: Deployment, scenario: Json) -> None:
    _suppose(deployment, _targets(deployment, scenario, {"suppose": {}}), scenario)
    names_dags = any("dag" in step for step in scenario.get("steps", ()))
    for dag_id, loaded in deployment.dags.items():
        if names_dags and loaded.dag.is_paused_upon_creation:
            deployment.set_paused(dag_id, True)
    if scenario.get("what_if") and any(loaded.dag.dagrun_timeout for loaded in deployment.dags.values()):
        deployment.executor.try_length = timedelta(milliseconds=1)
    elif (names_dags or len(deployment.dags) > 1) and any(map(_has_short_timeout, deployment.dags.values())):
        deployment.executor.try_length = timedelta(seconds=1)  # the made-up minute would decide who times out


def _has_short_timeout(loaded: LoadedDag) -> bool:
    waiting = [task for task in loaded.dag.tasks if "poke_interval" in task.arguments]
    limits = [loaded.dag.dagrun_timeout, *(task.execution_timeout for task in waiting)]
    limits += [as_timedelta(seconds) for task in waiting if isinstance(seconds := task.arguments.get("timeout"), float)]
    return any(limit and limit < SHORT_TIMEOUT for limit in limits)


def _targets(deployment: Deployment, scenario: Json, step: Json) -> list[str]:
    """The DAGs that a step is taken on."""
    dags, makes_runs = deployment.dags, verb(step) in MAKE_RUNS
    if "dag" in step:
        return [deployment.bag.pick(str(step["dag"])).dag_id]
    if len(dags) == 1:
        return list(dags)
    if named := scenario.get("dag"):
        needed = waited_for(dags, named) if makes_runs and not scenario.get("what_if") else set()
        return [dag_id for dag_id in dags if dag_id == named or dag_id in needed]
    passed_over = started_by_others(dags) if makes_runs else set()
    if "backfill" in step:
        passed_over = {dag_id for dag_id, loaded in dags.items() if not loaded.schedule.timetable.periodic}
    return [dag_id for dag_id in dags if dag_id not in passed_over] or list(dags)[:1]


def _make_first_runs(deployment: Deployment, dag_ids: list[str]) -> None:
    """Each DAG's first scheduled run, or a manual one if its schedule makes none."""
    planned = [(dag_id, *_first_run(deployment, deployment.dags[dag_id])) for dag_id in dag_ids]
    deployment.clock.now = min(dates.run_after for _, dates, _ in planned)
    for dag_id, dates, run_type in planned:
        deployment.create_run(dag_id, dates, run_type)


def _first_run(deployment: Deployment, loaded: LoadedDag) -> tuple[RunDates, RunType]:
    schedule = loaded.schedule
    if isinstance(schedule.timetable, UnsimulatedTimetable):
        deployment.reject(loaded, schedule.timetable.refusal)
    elif dates := first_dates_with_all_tasks(loaded) if deployment.what_if else first_dates(loaded):
        return dates, "scheduled"
    starts = [task.start_date for task in loaded.graph.tasks.values() if task.start_date and deployment.what_if]
    date = max(FIXED_DATE, schedule.start_date or FIXED_DATE, *starts)
    return schedule.manual_run(min(date, schedule.end_date or date)), "manual"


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


def _take_step(deployment: Deployment, dag_ids: list[str], step: Json) -> None:
    value = step[verb(step)]
    match verb(step):
        case "sql":
            _run_sql(deployment, value)
        case "suppose":
            _suppose(deployment, dag_ids, value)
        case "deploy":
            _deploy(deployment, dag_ids[0], value)
        case "clear" | "mark":
            graphs = _graphs(deployment)
            require_tasks(graphs, dag_ids, value)
            named = {dag_id: names_in(graph, value, dag_id in dag_ids) for dag_id, graph in graphs.items()}
            for run in _runs_named(deployment, [dag_id for dag_id in named if named[dag_id]], step.get("run")):
                (_clear if "clear" in step else _mark)(deployment, run, named[run.dag_id], step)
        case "mark_run":
            for run in _runs_named(deployment, dag_ids, step.get("run")):
                deployment.scheduler.mark_run(run, RunState(value))
        case _:
            for dag_id in dag_ids:
                _take_dag_step(deployment, dag_id, step)


def _take_dag_step(deployment: Deployment, dag_id: str, step: Json) -> None:
    value = step[verb(step)]
    match verb(step):
        case "trigger":
            deployment.trigger(dag_id, instant(value) if value else None, step.get("conf"))
        case "unpause_until":
            deployment.set_paused(dag_id, False)
            deployment.scheduled_runs[dag_id].make_until(instant(value))
        case "paused":
            deployment.set_paused(dag_id, value)
        case "backfill":
            _backfill(deployment, dag_id, value, step)


def _graphs(deployment: Deployment) -> dict[str, Graph]:
    return {dag_id: loaded.graph for dag_id, loaded in deployment.dags.items()}


def _backfill(deployment: Deployment, dag_id: str, dates: list[object], step: Json) -> None:
    first, last, dag = instant(dates[0]), instant(dates[-1]), deployment.dags[dag_id].dag
    deployment.run(_default_time(deployment.dags[dag_id], step))
    deployment.backfill(dag_id, first, last, step.get("reprocess", "none"))
    if first.astimezone(dag.zone).utcoffset() and any(len(str(date)) <= len("2026-03-01") for date in dates):
        span = " to ".join(f"{moment.astimezone(dag.zone):%Y-%m-%d %H:%M}" for moment in (first, last))
        message = f"As in Airflow's command, a bare date is midnight UTC. So the backfill covers {span} in {dag.zone}."
        deployment.executor.note(f"{message} To mean local time, add the offset.", dag.location)


def _suppose(deployment: Deployment, dag_ids: list[str], changes: Json) -> None:
    overrides, graphs, targets = deployment.executor.overrides, _graphs(deployment), dict.fromkeys(dag_ids)
    require_tasks(graphs, targets, named_tasks(changes))
    for dag_id, graph in graphs.items():
        overrides[dag_id] = overridden(overrides[dag_id], changes, graph, dag_id in targets)
    deployment.variables.update(changes.get("variables", {}))
    if "pools" in changes:
        deployment.set_pools(changes["pools"])


def _deploy(deployment: Deployment, dag_id: str, source: str) -> None:
    earlier = deployment.dags[dag_id].file.environment
    options = LoadOptions(earlier.version, dict(deployment.variables), type(earlier.policy))
    bag = load(Project({earlier.filename: source}, earlier.root), options)
    bag.pick(dag_id)
    deployment.deploy(bag)


def _clear(deployment: Deployment, run: Run, names: Mapping[str, str], step: Json) -> None:
    run.use_graph(deployment.dags[run.dag_id].graph)
    chosen = _instances(run, names.values())
    if step.get("downstream"):
        chosen = run.with_downstream(chosen)
    chosen = chosen if step.get("exactly") else run.with_setups(chosen)
    for instance in chosen:  # A retry goes back to the run that a trigger made. After a clear, it triggers anew.
        deployment.dag_run(run).stored.pop(instance.name, None)
    deployment.clear(run, chosen)


def _mark(deployment: Deployment, run: Run, names: Mapping[str, str], step: Json) -> None:
    """As in Airflow's UI, marking a task clears the failed tasks downstream of it. Only that reopens an ended run."""
    for given, name in names.items():
        if (state := step["mark"][given]) not in ("success", "failed"):
            raise Refusal(f"A task can be marked success or failed, and not {state!r}.")
        marked = _instances(run, [name])
        for instance in marked:
            deployment.scheduler.mark(instance, State(state))
        if failed := [i for i in run.with_downstream(marked) if i.state in FAILED_STATES and i not in marked]:
            deployment.clear(run, failed)


def _runs_named(deployment: Deployment, dag_ids: list[str], name: object) -> list[Run]:
    runs = [each.run for dag_id in dag_ids for each in deployment.dag_runs[dag_id].values()]
    if name is None:
        return runs
    if found := [run for run in runs if run.run_id == name]:
        return found
    if "__" not in str(name) and (found := [run for run in runs if run.logical_date == instant(name)]):
        return found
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

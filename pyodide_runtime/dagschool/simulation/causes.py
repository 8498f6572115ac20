"""Explanations that cross DAGs: what made a run, why no run was made, and what a sensor looks for."""

from collections.abc import Iterator
from datetime import datetime

from dagschool.engine.explain import names
from dagschool.engine.names import instance_name
from dagschool.engine.run import Run
from dagschool.protocol.dags import LinkKind
from dagschool.sdk.assets import Asset
from dagschool.sdk.types import ExternalWait
from dagschool.simulation.deployment import Deployment

MAX_DATES = 4
IN_WHAT_IF = "In what-if, a trigger starts no DAG and a sensor waits for none. Run the code to see those work."


def why_made(deployment: Deployment, run: Run) -> str | None:
    """For a run that another one made."""
    dag_run = deployment.dag_run(run)
    if events := dag_run.consumed_asset_events:
        updates = dict.fromkeys(
            f"`{instance_name(e.source_task_id, e.source_map_index)}` in `{e.source_dag_id}` updated `{e.asset.name}`"
            for e in events
        )
        return f"This run was made because {', and '.join(list(updates)[:MAX_DATES])}."
    source = dag_run.triggered_by
    return f"This run was triggered by `{source.name}` in `{source.run.dag_id}`." if source else None


def why_no_run(deployment: Deployment, dag_id: str) -> list[str]:
    """Why the DAG has no run, or none for some of its assets' events."""
    reasons = list(_for_assets(deployment, dag_id)) if dag_id in deployment.asset_runs else []
    if deployment.dag_runs[dag_id]:
        return reasons
    triggers = [f"It is triggered by {task}." for task in _tasks_that("triggers", dag_id, deployment)]
    reasons += triggers + [IN_WHAT_IF] * bool(triggers and deployment.what_if)
    if dag_id in deployment.scheduler.paused and deployment.dags[dag_id].schedule.timetable.periodic:
        reasons.append("It is paused, so the scheduler makes no runs for it.")
    return reasons or ["Nothing in this scenario starts it."]


def _for_assets(deployment: Deployment, dag_id: str) -> Iterator[str]:
    queue = deployment.asset_runs[dag_id]
    if queue.missed:
        assets_missed = names({event.asset.name: None for event in queue.missed})
        later = (
            "They get their runs with the next event, as `catchup` is on"
            if queue.loaded.graph.catchup
            else "Those make no run"
        )
        yield f"Events of {assets_missed} came while it was paused. {later}."
    if queue.condition.is_met(queue.is_updated):
        held = "it is paused" if dag_id in deployment.scheduler.paused else "it has reached `max_active_runs`"
        yield f"Its assets have been updated, but {held}."
    elif queue.queued or not deployment.dag_runs[dag_id]:
        assets = dict.fromkeys(map(deployment.assets.resolve, queue.condition.assets()))
        if queue.queued:
            updated = names([asset.name for asset in assets if queue.is_updated(asset)])
            yield f"It needs `{queue.condition.in_words()}`, and only {updated} has an event that no run has used."
        yield from (_why_not_updated(deployment, asset) for asset in assets if not deployment.assets.events[asset])


def _why_not_updated(deployment: Deployment, asset: Asset) -> str:
    if producers := list(_tasks_that("updates", asset.name, deployment)):
        return f"`{asset.name}` has no event. Only a try that succeeds makes one, of {', or of '.join(producers)}."
    return f"`{asset.name}` has no event, and no task here has it as an outlet."


def _tasks_that(kind: LinkKind, target: str, deployment: Deployment) -> Iterator[str]:
    for dag_id, task_id in deployment.tasks_by_link().get((kind, target), ()):
        runs = (each.run for each in deployment.dag_runs[dag_id].values())
        states = dict.fromkeys(run.state_of(task_id) for run in runs if task_id in run.instances)
        fate = f"which is {' or '.join(states)}" if states else "which has no run"
        yield f"`{task_id}` in `{dag_id}`, {fate}"


def explain_external_wait(deployment: Deployment, wait: ExternalWait) -> str:
    """The dates that a sensor looks for, beside those that exist at the end of the scenario."""
    what = f"{names(wait.task_ids)} in " if wait.task_ids else ""
    sought = f"It looks for {what}the run of `{wait.dag_id}` with the logical date {_dates(list(wait.logical_dates))}."
    if wait.dag_id not in deployment.dags:
        return f"{sought} There is no DAG with that id."
    history = deployment.scheduler.history[wait.dag_id]
    if missing := [date for date in wait.logical_dates if not history.on(date)]:
        nearest = history.nearest(missing[0], MAX_DATES)
        have = f"Its nearest runs are for {_dates(nearest)}" if nearest else "It has no run with a logical date"
        return f"{sought} `{wait.dag_id}` has no run for {_dates(missing)}. {have}."
    runs = [run for date in wait.logical_dates[:MAX_DATES] if (run := history.on(date))]
    facts = [_state_in(run, task_id) for run in runs for task_id in wait.task_ids[:MAX_DATES] or [None]]
    return f"{sought} At the end of the scenario, {', and '.join(dict.fromkeys(facts))}."


def _state_in(run: Run, task_id: str | None) -> str:
    if task_id is None:
        return f"that run is {run.state}"
    return (
        f"`{task_id}` is {run.state_of(task_id)}" if task_id in run.instances else f"that run has no task `{task_id}`"
    )


def _dates(dates: list[datetime]) -> str:
    written = [date.isoformat(" ").removesuffix("+00:00").removesuffix(":00") for date in dates[:MAX_DATES]]
    return ", ".join(written) + " and more" * (len(dates) > MAX_DATES) + " UTC"

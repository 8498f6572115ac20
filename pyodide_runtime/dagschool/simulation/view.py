"""A deployment's DAGs and runs as the JSON of `protocol.dags`."""

from datetime import datetime
from functools import lru_cache
from typing import Any

from dagschool.engine import names as naming
from dagschool.engine.explain import explain, explain_run
from dagschool.engine.mermaid import mermaid, node_ids
from dagschool.engine.run import Run
from dagschool.engine.states import State
from dagschool.protocol.dags import (
    DagView,
    InstanceKey,
    InstanceView,
    LinkView,
    Note,
    RunDatesView,
    RunEvent,
    RunOrigin,
    RunResult,
    RunView,
    TaskView,
    TryView,
    WaitView,
)
from dagschool.schedules import RunDates
from dagschool.simulation.causes import explain_external_wait, why_made, why_no_run
from dagschool.simulation.deployment import Deployment
from dagschool.simulation.links import links_of
from dagschool.simulation.notes import grouped, notes_of

Json = dict[str, Any]


def dag_view(deployment: Deployment, dag_id: str) -> DagView:
    graph = deployment.dags[dag_id].graph
    nodes = node_ids(graph)
    tasks: list[TaskView] = [
        {
            "task_id": task.task_id,
            "node": nodes[task.task_id],
            "operator": task.operator,
            "kind": task.kind,
            "trigger_rule": task.trigger_rule,
            "retries": task.retries,
            "mapped": task.expansion is not None,
            "parents": list(task.parents),
            "line": task.location.line,
            "stand_in": task.stand_in,
        }
        for task in graph.tasks.values()
    ]
    if deployment.dags[dag_id].file.environment.root:
        for task in tasks:
            task["file"] = graph.tasks[task["task_id"]].location.file
    return {
        "dag_id": graph.dag_id,
        "schedule": deployment.dags[dag_id].schedule.summary,
        "airflow": deployment.dags[dag_id].version.major,
        "mermaid": mermaid(graph),
        "tasks": tasks,
        "runs": [_run_view(deployment, each.run) for each in deployment.dag_runs[dag_id].values()],
        "links": [
            LinkView(kind=link.kind, task_id=link.task_id, target=link.target)
            for link in links_of(deployment.dags[dag_id])
        ],
        "paused": dag_id in deployment.scheduler.paused,
        "why_no_run": why_no_run(deployment, dag_id),
        "notes": notes_view(deployment, dag_id),
    }


def without_runs(view: DagView) -> DagView:
    """For a question, which must not hold its answer."""
    blank: DagView = {**view, "runs": [], "why_no_run": []}
    blank.pop("overview", None)
    blank.pop("others", None)
    return blank


def notes_view(deployment: Deployment, dag_id: str) -> list[Note]:
    return grouped(notes_of(deployment, dag_id))


def result_view(run: Run) -> RunResult:
    """The final states alone."""
    tasks: list[InstanceView] = [
        {
            "task_id": instance.task.task_id,
            "map_index": instance.map_index,
            "state": None if instance.state is State.NONE else instance.state.value,
            "try_number": instance.try_number,
        }
        for instance in run
    ]
    return {"run_state": run.state.value, "tasks": tasks}


def dates_view(dates: RunDates) -> RunDatesView:
    return {
        "logical_date": _iso(dates.logical_date),
        "data_interval_start": _iso(dates.data_interval_start),
        "data_interval_end": _iso(dates.data_interval_end),
        "run_after": _instant(dates.run_after),
    }


def instance_name(instance: InstanceKey) -> str:
    """Of a task, an event or a try in a view: `load`, or `load[2]` if it is mapped."""
    return naming.instance_name(instance["task_id"], instance["map_index"])


def short_time(instant: str | None) -> str:
    """A view's time for a person: `2026-03-13 02:00`."""
    return instant.removesuffix("+00:00").removesuffix(":00").replace("T", " ") if instant else "none"


def _run_view(deployment: Deployment, run: Run) -> RunView:
    events: list[RunEvent] = []
    running: dict[tuple[str, int], int] = {}
    endings: dict[tuple[str, int, int], RunEvent] = {}  # for each try, the event in which it last left a worker
    for event, frame, task_state, why, roots in explain(run):
        events.append(
            {
                "frame": frame,
                "at": _instant(event.at),
                "task_id": event.task_id,
                "map_index": event.map_index,
                "state": str(event.state),
                "try_number": event.try_number,
                "task_state": str(task_state),
                "why": why,
                "roots": list(roots),
            }
        )
        instance = event.task_id, event.map_index
        if instance in running:
            endings[*instance, running.pop(instance)] = events[-1]
        if event.state is State.RUNNING:
            running[instance] = event.try_number
    tries: list[TryView] = [
        {
            "task_id": each.task_id,
            "map_index": each.map_index,
            "try_number": each.try_number,
            "state": "failed" if ending["state"] == "up_for_retry" else ending["state"],
            "frame": ending["frame"],
            "started_at": _instant(each.started_at),
            "ended_at": ending["at"],
            "log": each.log if each.ended_at and ending["at"] == _iso(each.ended_at) else each.log_until(ending["why"]),
        }
        for each in deployment.executor.tries[run]
        if (ending := endings.get((each.task_id, each.map_index, each.try_number)))
    ]
    return {
        "run_id": run.run_id,
        "run_type": run.run_type,
        **dates_view(deployment.dag_run(run).dates),
        **result_view(run),
        "why": run_why(deployment, run),
        "made_by": _made_by(deployment, run),
        "waits": waits_view(deployment, run),
        "started_at": _iso(run.started_at),
        "ended_at": _iso(run.ended_at),
        "events": events,
        "tries": tries,
    }


def run_why(deployment: Deployment, run: Run) -> str:
    if run.dag_id in deployment.scheduler.paused and not run.ended_at:
        return "Its DAG is paused, so the scheduler leaves it as it is."
    return explain_run(run)


def _made_by(deployment: Deployment, run: Run) -> RunOrigin | None:
    if not (source := deployment.dag_run(run).triggered_by):
        return None
    why = why_made(deployment, run) or ""
    return {"dag_id": source.run.dag_id, "run_id": source.run.run_id, "task_id": source.task.task_id, "why": why}


def waits_view(deployment: Deployment, run: Run) -> list[WaitView]:
    return [
        {
            "task_id": task_id,
            "map_index": map_index,
            "dag_id": wait.dag_id,
            "logical_dates": [date.isoformat() for date in wait.logical_dates],
            "why": explain_external_wait(deployment, wait),
        }
        for (task_id, map_index), wait in deployment.executor.external_waits(run).items()
    ]


def _iso(moment: datetime | None) -> str | None:
    return _instant(moment) if moment else None


@lru_cache(maxsize=1024)  # Many events share a moment.
def _instant(moment: datetime) -> str:
    return moment.isoformat(timespec="seconds")

"""A finished simulation as the JSON of `web/protocol.ts`."""

from __future__ import annotations

from datetime import datetime
from typing import TYPE_CHECKING, Any

from dagschool.engine.explain import explain, explain_run, names
from dagschool.engine.run import Run
from dagschool.engine.states import State
from dagschool.schedules import RunDates

if TYPE_CHECKING:
    from dagschool.simulation.simulation import Simulation

Json = dict[str, Any]


def dag_view(simulation: Simulation) -> Json:
    from dagschool.engine.mermaid import mermaid, node_ids

    graph = simulation.graph
    nodes = node_ids(graph)
    tasks = [
        {
            "task_id": task.task_id,
            "node": nodes[task.task_id],
            "operator": task.operator,
            "kind": task.kind,
            "trigger_rule": task.trigger_rule,
            "retries": task.retries,
            "mapped": task.expansion is not None,
            "parents": list(task.parents),
            "line": task.line,
            "stand_in": task.stand_in,
        }
        for task in graph.tasks.values()
    ]
    return {
        "dag_id": graph.dag_id,
        "schedule": simulation.dag.plan.summary,
        "mermaid": mermaid(graph),
        "tasks": tasks,
        "runs": [_run_view(simulation, run) for run in simulation.runs],
        "notes": notes_view(simulation),
    }


def notes_view(simulation: Simulation) -> list[Json]:
    notes = [note._asdict() for note in simulation.file.notes]
    stand_ins: dict[tuple[str, str], list[str]] = {}
    for task in simulation.dag.tasks:
        if task.stands_in:
            stand_ins.setdefault((task.operator_name, task.stands_in), []).append(task.task_id)
    for (operator, limit), task_ids in stand_ins.items():
        line = simulation.graph.tasks[task_ids[0]].line
        notes.append(
            {"message": f"{operator} is a stand-in, for {names(task_ids)}: {limit}.", "line": line, "kind": "stand_in"}
        )
    for name in _absent_instances(simulation):
        message = f"No run has the instance {name}, so what is supposed of it has no effect."
        notes.append({"message": message, "line": None, "kind": "info"})
    return notes


def _absent_instances(simulation: Simulation) -> list[str]:
    """Such as `load[9]`, where `load` has three instances or is not mapped."""
    supposed = {name for key in ("fail", "skip") for name in simulation.scenario.get(key, ()) if "[" in str(name)}
    if not supposed:
        return []
    made = (instances for run in simulation.runs for instances in run.instances.values())
    return sorted(supposed - {each.name for instances in made for each in instances})


def result_view(run: Run) -> Json:
    """The final states alone."""
    tasks = [
        {
            "task_id": instance.task.task_id,
            "map_index": instance.map_index,
            "state": None if instance.state is State.NONE else instance.state.value,
            "try_number": instance.try_number,
        }
        for instance in run
    ]
    return {"run_state": run.state.value, "tasks": tasks}


def dates_view(dates: RunDates) -> Json:
    keys = ("logical_date", "data_interval_start", "data_interval_end", "run_after")
    return {key: _iso(getattr(dates, key)) for key in keys}


def instance_name(instance: Json) -> str:
    """Of a task, an event or a try in a view: `load`, or `load[2]` if it is mapped."""
    return str(instance["task_id"]) + (f"[{instance['map_index']}]" if instance["map_index"] >= 0 else "")


def short_time(instant: str | None) -> str:
    """A view's time for a person: `2026-03-13 02:00`."""
    return instant.removesuffix("+00:00").removesuffix(":00").replace("T", " ") if instant else "none"


def _run_view(simulation: Simulation, run: Run) -> Json:
    events: list[Json] = []
    running: dict[tuple[str, int], int] = {}
    endings: dict[tuple[str, int, int], Json] = {}  # for each try, the event in which it last left a worker
    for event, frame, task_state, why, roots in explain(run):
        events.append(
            {
                "frame": frame,
                "at": _iso(event.at),
                "task_id": event.task_id,
                "map_index": event.map_index,
                "state": event.state.value,
                "try_number": event.try_number,
                "task_state": task_state.value,
                "why": why,
                "roots": list(roots),
            }
        )
        instance = event.task_id, event.map_index
        if instance in running:
            endings[*instance, running.pop(instance)] = events[-1]
        if event.state is State.RUNNING:
            running[instance] = event.try_number
    tries = [
        {
            "task_id": each.task_id,
            "map_index": each.map_index,
            "try_number": each.try_number,
            "state": "failed" if ending["state"] == "up_for_retry" else ending["state"],
            "frame": ending["frame"],
            "started_at": _iso(each.started_at),
            "ended_at": ending["at"],
            "log": each.log if each.ended_at and ending["at"] == _iso(each.ended_at) else each.log_until(ending["why"]),
        }
        for each in simulation.tries(run)
        if (ending := endings.get((each.task_id, each.map_index, each.try_number)))
    ]
    return {
        "run_id": run.run_id,
        "run_type": run.run_type,
        **dates_view(simulation.dates(run)),
        **result_view(run),
        "why": explain_run(run),
        "started_at": _iso(run.started_at),
        "ended_at": _iso(run.ended_at),
        "events": events,
        "tries": tries,
    }


def _iso(moment: datetime | None) -> str | None:
    return moment.isoformat(timespec="seconds") if moment else None

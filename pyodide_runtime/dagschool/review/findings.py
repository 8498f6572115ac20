"""Puts what a review finds into words. `protocol.playground` gives the shape of a finding."""

from typing import Any

from dagschool.engine.explain import MAX_NAMES, explain, names
from dagschool.engine.graph import Graph
from dagschool.engine.states import FAILED_STATES
from dagschool.simulation import Simulation
from dagschool.simulation.view import Json


def hidden_failure(trial: Simulation, failed: str) -> Json:
    """Failures that the same tasks hide get the same `key`, and so become one finding."""
    graph, run = trial.graph, trial.runs[0]
    broken = {task_id for task_id in graph.tasks if run.state_of(task_id) in FAILED_STATES}
    below = [task for task in graph.tasks.values() if not task.is_teardown and not broken.isdisjoint(task.parents)]
    hiding = [task for task in below if task.task_id not in broken]
    if not hiding:
        detail = "A teardown does not count towards the run's state, unless it has `on_failure_fail_dagrun=True`."
        return _finding("green_failure", "", failed, detail, [_replay(failed, trial, failed)])
    first, ids = hiding[0], [task.task_id for task in hiding]
    state = run.state_of(first.task_id)
    if state == "success":
        detail = f"Below the failure, `{first.task_id}` has the rule `{first.trigger_rule}` and runs all the same."
    else:
        detail = f"Below the failure, `{first.task_id}` ends {state}: {_why(trial, first.task_id)}"
    if len(ids) > 1:
        detail += f" The failure also stops at {names(ids[1:])}."
    detail += " So no leaf fails, and a run takes its state from its leaves."
    return _finding(
        "green_failure", f"{first.task_id} {state}", first.task_id, detail, [_replay(failed, trial, failed)]
    )


def race(one: Simulation, other: Simulation, differing: list[str]) -> Json:
    task_id, runs = differing[0], (one.runs[0], other.runs[0])
    states = [run.state_of(task_id) for run in runs]
    ends = f"ends {states[0]} or {states[1]}" if states[0] != states[1] else "ends in two ways"
    detail = f"{_situation(one.scenario)}`{task_id}` {ends}, depending on which task finishes first."
    if runs[0].state != runs[1].state:
        detail += " That decides whether the run is green."
    replays = [
        _replay(f"Order {number}: {state}", outcome, task_id)
        for number, (outcome, state) in enumerate(zip((one, other), states, strict=True), start=1)
    ]
    return _finding("race", task_id, task_id, detail, replays) | {"title": f"`{task_id}` is in a race"}


def never_runs(usual: Simulation, task_id: str, idle_below: list[str], proved: bool) -> Json:
    title = f"`{task_id}` can never run" if proved else f"`{task_id}` ran in no trial"
    parts = [f"When nothing fails: {_why(usual, task_id)}"]
    if proved:
        parts.append("No mix of failures, skips and branch choices lets it run.")
    else:
        parts.append("The review could not tell whether something rarer lets it run.")
    if proved and any(note.kind in ("shape", "not_simulated") for note in usual.loaded.file.notes):
        title += " in the graph as it is drawn"
        parts.append("The real graph may differ: the notes say what is not here.")
    if idle_below:
        parts.append(f"Below it, {names(idle_below)} ran in no trial either.")
    replays = [_replay("When nothing fails", usual, task_id)]
    return _finding("never_runs", task_id, task_id, " ".join(parts), replays) | {"title": title}


def needs_several(usual: Simulation, running: Simulation, task_id: str) -> Json:
    detail = (
        f"On one path: {_why(usual, task_id)} The review cannot read from the file what the branch returns. "
        f"If that is always one id, `{task_id}` never runs."
    )
    replays = [_replay("On one path", usual, task_id), _replay("On several paths", running, task_id)]
    title = f"`{task_id}` runs only if a branch follows several paths at once"
    return _finding("never_runs", task_id, task_id, detail, replays) | {"title": title}


def shown(finding: Json, graph: Graph) -> Json:
    failed = [replay["label"] for replay in finding["replays"]]
    title = finding.get("title") or f"The run stays green when {_any_of(failed)} fails"
    return finding | {"title": title, "line": graph.tasks[finding["task_id"]].location.line}


def _why(outcome: Simulation, task_id: str) -> str:
    reasons = [each.why for each in explain(outcome.runs[0]) if each.event.task_id == task_id]
    return reasons[-1] if reasons else "The scheduler never decides about it."


def _any_of(task_ids: list[str]) -> str:
    return names(task_ids).replace(" and ", " or any of " if len(task_ids) > MAX_NAMES else " or ")


def _finding(kind: str, key: str, task_id: str, detail: str, replays: list[Json]) -> Json:
    return {"kind": kind, "key": f"{kind} {key}", "task_id": task_id, "detail": detail, "replays": replays}


def _replay(label: str, outcome: Simulation, task_id: str) -> Json:
    return {"label": label, "scenario": dict(outcome.scenario), "task_id": task_id}


def _situation(scenario: Any) -> str:
    mishaps = [f"`{task_id}` {verb}s" for verb in ("fail", "skip") for task_id in scenario.get(verb, ())]
    return f"When {' and '.join(mishaps)}, " if mishaps else "Even when nothing fails, "

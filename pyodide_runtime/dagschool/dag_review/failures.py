"""Picks the few failures that are worth a trial, so that a review's cost follows the size of the graph."""

from collections.abc import Collection

from dagschool.engine.graph import Graph, Task
from dagschool.engine.run import Run
from dagschool.engine.states import State


def maskable_failures(run: Run, watchers: Collection[str], to_be_fixed: Collection[str]) -> dict[str, list[str]]:
    """The tasks that ran here and whose failure may not reach a leaf, nearest first, by the task that may stop it."""
    graph, leaves = run.graph, set(run.graph.leaves)
    stopped_by: dict[str, str | None] = {}  # None where a failure surely fails the run
    passes_on = {task_id: _passes_on_a_failure(run, task, watchers) for task_id, task in graph.tasks.items()}
    passes_on |= dict.fromkeys(to_be_fixed, True)  # so that one finding does not hide the next
    found: dict[str, list[str]] = {}
    for task in reversed(list(graph.tasks.values())):
        stops = [stopped_by[child] for child in task.children if passes_on[child]] or list(task.children)
        if task.task_id in leaves or None in stops:
            stopped_by[task.task_id] = None
            continue
        stop = stopped_by[task.task_id] = next(iter(stops), task.task_id)
        if stop and State.SUCCESS in run.states([task.task_id]) and _is_work(task, graph):
            found.setdefault(stop, []).append(task.task_id)
    return dict(reversed(found.items()))


def _is_work(task: Task, graph: Graph) -> bool:
    """A decision, or a task that tidies up or alerts after others, loses nothing of its own by failing."""
    follows_work = any(not graph.tasks[parent].is_empty for parent in task.parents)
    reacts = follows_work and task.trigger_rule in ("all_done", "one_failed", "all_failed")
    return not (task.is_empty or task.is_teardown or reacts or task.kind in ("branch", "short_circuit"))


def _passes_on_a_failure(run: Run, task: Task, watchers: Collection[str]) -> bool:
    """Whether it fails, or ends upstream_failed, in every order when any one of its parents does."""
    if (task.task_id, -1) in run.skipped_by or task.is_teardown:
        return False
    if task.trigger_rule == "all_success":
        return len(task.parents) == 1 or State.SKIPPED not in run.states(task.parents)
    if task.trigger_rule in ("none_failed", "none_failed_min_one_success"):
        return True
    return task.task_id in watchers and task.trigger_rule in ("one_failed", "all_done")

"""A cheaper way to play a trial: tasks that merely succeed are taken to be empty, and so need no worker."""

from copy import copy
from dataclasses import replace

from dagschool.engine.graph import Task
from dagschool.loading import DagBag, LoadedDag


def without_workers(loaded: LoadedDag) -> DagBag | None:
    """It gives the same states wherever no task is order-dependent. None if the clock itself can decide a state."""
    graph = loaded.graph
    if graph.fail_fast or graph.dagrun_timeout:
        return None
    tasks = {
        task_id: task._replace(is_empty=True) if _merely_succeeds(task) else task
        for task_id, task in graph.tasks.items()
    }
    file = copy(loaded.file)
    file.dags = {loaded.dag_id: replace(loaded, graph=replace(graph, tasks=tasks))}
    return DagBag([file])


def _merely_succeeds(task: Task) -> bool:
    may_find_no_room = task.pool_slots > 1 or 0 in (task.max_active_tis_per_dag, task.max_active_tis_per_dagrun)
    return task.kind not in ("branch", "short_circuit") and not may_find_no_room

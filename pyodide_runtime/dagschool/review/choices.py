"""The choices that a DAG's branches and short circuits can make, found without calling their code."""

import ast
from collections.abc import Iterator

from dagschool.engine.graph import Graph, Task

Choice = list[str] | bool


def choices(graph: Graph, source: str) -> dict[str, list[Choice]]:
    """For each task that chooses, its options as `choose` takes them. The first is the ordinary one."""
    choosers = [task for task in graph.tasks.values() if task.kind in ("branch", "short_circuit") and task.children]
    written = list(_lists_to_follow(source)) if choosers else []
    return {
        task.task_id: [*_paths(graph, task, written)] if task.kind == "branch" else [True, False] for task in choosers
    }


def _paths(graph: Graph, branch: Task, written: list[set[str]]) -> list[list[str]]:
    """Each child alone. Several only where the file lists them together, or where they start one task group."""
    children = branch.children
    if branch.operator == "LatestOnlyOperator" or len(children) == 1:
        return [list(children), []]
    around = set(_groups_of(graph, branch))
    in_group: dict[str, list[str]] = {}
    for child in children:
        if entered := [group for group in _groups_of(graph, graph.tasks[child]) if group not in around]:
            in_group.setdefault(entered[-1], []).append(child)
    listed = [[child for child in children if child in names] for names in written if names <= set(children)]
    paths = [*listed, *in_group.values(), *([child] for child in children)]
    return [list(path) for path in dict.fromkeys(map(tuple, paths))]


def _groups_of(graph: Graph, task: Task) -> Iterator[str]:
    """From the innermost outwards."""
    group = task.group
    while group:
        yield group
        group = graph.groups[group].parent


def _lists_to_follow(source: str) -> Iterator[set[str]]:
    for node in ast.walk(ast.parse(source)):
        match node:
            case (
                ast.Return(ast.expr() as value)
                | ast.Lambda(body=value)
                | ast.keyword("follow_task_ids_if_true" | "follow_task_ids_if_false", value)
            ):
                for part in ast.walk(value):
                    items = part.elts if isinstance(part, ast.List | ast.Tuple) else []
                    if len(names := [str(item.value) for item in items if isinstance(item, ast.Constant)]) > 1:
                        yield set(names)

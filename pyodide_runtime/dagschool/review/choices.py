"""The choices that a DAG's branches and short circuits can make, found without calling their code."""

import ast
from collections.abc import Iterable, Iterator
from itertools import combinations

from dagschool.engine.graph import Graph, Task
from dagschool.loading import LoadedDag
from dagschool.review.returns import written_paths

Choice = list[str] | bool
Options = dict[str, list[Choice]]  # by task id, as `choose` takes them

MOST_CHILDREN_IN_EVERY_MIX = 6


class Choices:
    def __init__(self, loaded: LoadedDag) -> None:
        self._graph = graph = loaded.graph
        file, dag = loaded.file, loaded.dag
        self.usual: Options = {}  # the first of each is the ordinary one
        self.unreadable: list[Task] = []  # branches that may follow any of their children together
        choosers = [task for task in graph.tasks.values() if task.kind in ("branch", "short_circuit") and task.children]
        tree = ast.parse(file.source if choosers else "")
        for task in choosers:
            if task.kind == "short_circuit":
                self.usual[task.task_id] = [True, False]
            elif task.operator == "LatestOnlyOperator" or len(task.children) == 1:
                self.usual[task.task_id] = [list(task.children), []]
            else:
                written = written_paths(dag.task_dict[task.task_id], tree, file.environment.filename)
                self.unreadable += [task] * (written is None)
                self.usual[task.task_id] = self._paths(task, written or [])

    def offered(self) -> Options:
        """What a reader can pick from."""
        return self.usual | {
            task.task_id: _distinct([*self.usual[task.task_id], list(task.children)]) for task in self.unreadable
        }

    def one_at_a_time(self) -> Options:
        """The usual ones, and following nothing or any one group."""
        return {
            task_id: _distinct([*options, [], *([group] for group in self._graph.groups)])
            if self._graph.tasks[task_id].kind == "branch"
            else options
            for task_id, options in self.usual.items()
        }

    def together(self, target: str) -> tuple[Options, bool]:
        """Also the mixes of an unreadable branch's children that lead to the target, and whether that is every mix."""
        options, is_every_mix, involved = self.one_at_a_time(), True, self._graph.upstream(target) | {target}
        for branch in self.unreadable:
            children = [child for child in branch.children if child in involved]
            is_every_mix &= (few := len(children) <= MOST_CHILDREN_IN_EVERY_MIX)
            sizes = range(2, len(children) + 1) if few else [len(children)]
            options[branch.task_id] += [list(mix) for size in sizes for mix in combinations(children, size)]
        return options, is_every_mix

    def _paths(self, branch: Task, written: list[list[str]]) -> list[Choice]:
        """Each child alone. Several only where the branch lists them together, or where they start one task group."""
        graph = self._graph
        around = set(_groups_of(graph, branch))
        in_group: dict[str, list[str]] = {}
        for child in branch.children:
            if entered := [group for group in _groups_of(graph, graph.tasks[child]) if group not in around]:
                in_group.setdefault(entered[-1], []).append(child)
        real = [path for path in written if all(name in graph.tasks or name in graph.groups for name in path)]
        several = [path for path in real if len(path) > 1]
        further = [path for path in real if len(path) == 1 and path[0] in graph.tasks]
        return _distinct([*several, *in_group.values(), *([child] for child in branch.children), *further])


def _distinct(choices: Iterable[Choice]) -> list[Choice]:
    return list({str(choice): choice for choice in choices}.values())


def _groups_of(graph: Graph, task: Task) -> Iterator[str]:
    """From the innermost outwards."""
    group = task.group
    while group:
        yield group
        group = graph.groups[group].parent

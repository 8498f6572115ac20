"""The choices that a DAG's branches and short circuits can make, found without calling their code."""

from collections.abc import Iterable

from dagschool.analysis.code import Code
from dagschool.analysis.returns import UNKNOWN_TASK_ID, Path, returned_paths
from dagschool.engine.graph import Task
from dagschool.loading import LoadedDag

Choice = list[str] | bool
Options = dict[str, list[Choice]]  # by task id, as `choose` takes them


class Choices:
    def __init__(self, loaded: LoadedDag, code: Code) -> None:
        self._graph = graph = loaded.graph
        self.options: Options = {}  # the first of each is the ordinary one
        self.unnamed: set[str] = set()  # branches that follow one id, which is worked out at run time
        self.unreadable: set[str] = set()  # branches that may follow any of their children together
        self.unknown_ids: dict[str, list[str]] = {}  # what a branch returns that is no task's id, and so fails it
        for task in graph.tasks.values():
            if task.kind == "short_circuit" and task.children:
                self.options[task.task_id] = [True, False]
            elif task.operator == "LatestOnlyOperator" and task.children:
                self.options[task.task_id] = [list(task.children), []]
            elif task.kind == "branch" and task.children:
                paths = self._paths(task, returned_paths(loaded.dag.task_dict[task.task_id], code))
                self.options[task.task_id] = _distinct(map(list, sorted(paths, key=lambda path: not path))) or [[]]

    def offered(self) -> Options:
        """What a reader can pick from."""
        return {
            task_id: options
            if self._graph.tasks[task_id].kind != "branch"
            else _distinct([*filter(None, options), *([child] for child in self._graph.tasks[task_id].children)])
            for task_id, options in self.options.items()
        }

    def possible(self) -> Options:
        """With all that an id worked out at run time might be."""
        return self.options | {
            task_id: [*self.options[task_id], *([each] for each in self._graph.groups)] for task_id in self.unnamed
        }

    def _paths(self, branch: Task, paths: list[Path] | None) -> list[Path]:
        graph, alone = self._graph, [(child,) for child in branch.children]
        if paths is None:
            self.unreadable.add(branch.task_id)
            return [branch.children, *alone]
        if UNKNOWN_TASK_ID in paths:
            self.unnamed.add(branch.task_id)
            paths = [*(path for path in paths if path != UNKNOWN_TASK_ID), *alone]
        if unknown := [name for path in paths for name in path if name not in graph.tasks and name not in graph.groups]:
            self.unknown_ids[branch.task_id] = unknown
        return [path for path in paths if not set(path) & set(unknown)]


def _distinct(choices: Iterable[Choice]) -> list[Choice]:
    return list({str(choice): choice for choice in choices}.values())

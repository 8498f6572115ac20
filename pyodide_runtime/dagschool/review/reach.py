"""Whether any mix of failures, skips and choices lets a task run.

The mixes are too many to play. But a trigger rule looks only at which states are found among a task's parents, so
the search goes down through the tasks above and keeps one mix for each different thing that the rest would see.
"""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from dagschool.engine.graph import Graph, Task
from dagschool.engine.rules import RUN, decide
from dagschool.engine.states import State
from dagschool.review.choices import Choice, Options

MOST_POSITIONS = 20_000  # over the whole search
PASSED_OVER = State.REMOVED  # stands among a task's parents for the branch or short circuit that skips it

Position = frozenset[tuple[str, State]]  # for each task still to come, the states found among its parents so far
Skips = Callable[[str, Choice], list[str]]


class Undecided(Exception):
    """The search cannot tell."""


class Mix(NamedTuple):
    fail: tuple[str, ...] = ()
    skip: tuple[str, ...] = ()
    choose: tuple[tuple[str, Choice], ...] = ()

    @property
    def mishaps(self) -> int:
        return len(self.fail) + len(self.skip)

    def supposed(self) -> dict[str, Any]:
        return {"fail": list(self.fail), "skip": list(self.skip), "choose": dict(self.choose)}


def way_to_run(graph: Graph, target: str, options: Options, skips: Skips) -> Mix | None:
    """The mix with the fewest mishaps that may let the target run, or None if there is none."""
    *above, last = tasks = _parents_first(graph, target)
    involved = {task.task_id for task in tasks}
    positions: dict[Position, Mix] = {frozenset(): Mix()}
    work = 0
    for task in above:
        if (work := work + len(positions)) > MOST_POSITIONS:
            raise Undecided
        choices = [(choice, set(skips(task.task_id, choice))) for choice in options.get(task.task_id, ())]
        before, positions = positions, {}
        for position, mix in before.items():
            rest = frozenset(pair for pair in position if pair[0] != task.task_id)
            for state, skipped, longer in _endings(task, _verdicts(task, position), choices, mix):
                seen = {(child, state) for child in task.children} | {(victim, PASSED_OVER) for victim in skipped}
                seen -= {(victim, state) for victim in skipped}
                after = rest | {pair for pair in seen if pair[0] in involved}
                if after not in positions or longer.mishaps < positions[after].mishaps:
                    positions[after] = longer
    ways = [mix for position, mix in positions.items() if RUN in _verdicts(last, position)]
    # Mapped tasks and setups can end in ways that are left out here. Under all_success none of those helps.
    if not ways and any(t.expansion or t.is_setup for t in tasks) and any(map(_may_outlive_a_mishap, tasks)):
        raise Undecided
    return min(ways, key=lambda mix: mix.mishaps, default=None)


def _may_outlive_a_mishap(task: Task) -> bool:
    return task.trigger_rule != "all_success"


def _parents_first(graph: Graph, target: str) -> list[Task]:
    """Depth first, so that few tasks are half seen at any time."""
    ordered: dict[str, Task] = {}
    todo = [target]
    while todo:
        task = graph.tasks[todo[-1]]
        if waiting := [parent for parent in task.parents if parent not in ordered]:
            todo += reversed(waiting)
        else:
            ordered.setdefault(todo.pop(), task)
    return list(ordered.values())


def _verdicts(task: Task, position: Position) -> list[State]:
    """What the scheduler may make of a task, in any order of finishing."""
    if not task.parents or task.trigger_rule == "always":
        return [RUN]
    parents = {state for task_id, state in position if task_id == task.task_id}
    views = [{state, State.NONE} for state in sorted(parents - {PASSED_OVER})]
    if PASSED_OVER not in parents:
        views.insert(0, parents)
    clauses = [decide(task.trigger_rule, frozenset(view)) for view in views]
    return [State.SKIPPED] * (PASSED_OVER in parents) + [clause.verdict for clause in dict.fromkeys(clauses) if clause]


def _endings(
    task: Task, verdicts: list[State], choices: list[tuple[Choice, set[str]]], mix: Mix
) -> Iterator[tuple[State, set[str], Mix]]:
    """Each state that the task may end in, with the tasks that it then skips and the mix that brings this about."""
    yield from ((verdict, set(), mix) for verdict in verdicts if verdict is not RUN)
    if RUN not in verdicts:
        return
    for choice, skipped in choices:
        yield State.SUCCESS, skipped, mix._replace(choose=(*mix.choose, (task.task_id, choice)))
    if not choices:
        yield State.SUCCESS, set(), mix
    if not task.is_empty:
        yield State.FAILED, set(), mix._replace(fail=(*mix.fail, task.task_id))
        yield State.SKIPPED, set(), mix._replace(skip=(*mix.skip, task.task_id))

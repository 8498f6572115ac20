"""Whether any mix of failures, skips and choices lets a task run.

The mixes are too many to play. But a trigger rule looks only at which states are found among a task's parents, so
the search goes down through the tasks above and keeps only each different thing that the rest would see.
"""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress

from dagschool.dag_review.choices import Choice, Choices, Options
from dagschool.engine.graph import Graph, Task
from dagschool.engine.rules import RUN, decide
from dagschool.engine.states import State
from dagschool.execution.tries import skipped_by
from dagschool.loading import LoadedDag

MAX_SEARCH_STATES = 5_000  # over the search for one task
SKIPPED_BY_BRANCH = State.REMOVED  # stands among a task's parents for the branch or short circuit that skips it

SearchState = frozenset[tuple[str, State]]  # for each task still to come, the states found among its parents so far
Skips = Callable[[str, Choice], list[str]]


class Undecided(Exception):
    """The search cannot tell."""


def dead_tasks(loaded: LoadedDag, choices: Choices, seen_to_run: Collection[str]) -> list[str]:
    """Those that are proved never to run."""
    graph, alive, dead = loaded.graph, set(seen_to_run), dict[str, None]()
    unknown, options = graph.downstream(*choices.unreadable), choices.possible()

    def skips(task_id: str, choice: Choice) -> list[str]:
        return skipped_by(loaded.dag.task_dict[task_id], choice)

    for task in (task for task in graph.tasks.values() if task.task_id not in seen_to_run):
        can_fail = any(parent in alive and not graph.tasks[parent].is_empty for parent in task.parents)
        if task.trigger_rule == "all_success" and not dead.keys().isdisjoint(task.parents):
            dead[task.task_id] = None
        elif task.trigger_rule == "one_failed" and can_fail:
            alive.add(task.task_id)
        elif task.task_id not in unknown and any(each not in dead for each in task.parents):
            with suppress(Undecided):
                if not can_run(graph, task.task_id, options, skips):
                    dead[task.task_id] = None
    return list(dead)


def can_run(graph: Graph, target: str, options: Options, skips: Skips) -> bool:
    *above, last = tasks = _parents_first(graph, target)
    involved = {task.task_id for task in tasks}
    positions: set[SearchState] = {frozenset()}
    work = 0
    for task in above:
        if (work := work + len(positions)) > MAX_SEARCH_STATES:
            raise Undecided
        skipped_by_choice = [set(skips(task.task_id, choice)) for choice in options.get(task.task_id, ())]
        before, positions = positions, set()
        for position in before:
            rest = frozenset(pair for pair in position if pair[0] != task.task_id)
            for state, skipped in _endings(task, _verdicts(task, position), skipped_by_choice):
                seen = {(child, state) for child in task.children} | {(victim, SKIPPED_BY_BRANCH) for victim in skipped}
                seen -= {(victim, state) for victim in skipped}
                positions.add(rest | {pair for pair in seen if pair[0] in involved})
    if any(RUN in _verdicts(last, position) for position in positions):
        return True
    # Mapped tasks and setups can end in ways that are left out here. Under all_success none of those helps.
    if any(t.expansion or t.is_setup for t in tasks) and any(t.trigger_rule != "all_success" for t in tasks):
        raise Undecided
    return False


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


def _verdicts(task: Task, position: SearchState) -> list[State]:
    """What the scheduler may make of a task, in any order of finishing."""
    if not task.parents or task.trigger_rule == "always":
        return [RUN]
    parents = {state for task_id, state in position if task_id == task.task_id}
    views = [{state, State.NONE} for state in sorted(parents - {SKIPPED_BY_BRANCH})]
    if SKIPPED_BY_BRANCH not in parents:
        views.insert(0, parents)
    clauses = [decide(task.trigger_rule, frozenset(view)) for view in views]
    return [State.SKIPPED] * (SKIPPED_BY_BRANCH in parents) + [
        clause.verdict for clause in dict.fromkeys(clauses) if clause
    ]


def _endings(task: Task, verdicts: list[State], skipped_by_choice: list[set[str]]) -> Iterator[tuple[State, set[str]]]:
    """Each state that the task may end in, with the tasks that it then skips. Any code may fail or skip."""
    yield from ((verdict, set()) for verdict in verdicts if verdict is not RUN)
    if RUN in verdicts:
        yield from ((State.SUCCESS, skipped) for skipped in skipped_by_choice or [set()])
        yield from ((state, set()) for state in (State.FAILED, State.SKIPPED) if not task.is_empty)

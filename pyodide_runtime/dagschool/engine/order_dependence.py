"""Tells, from one finished run, which tasks might have ended otherwise had others finished in another order.

The test errs on the side of suspicion. If it finds nothing, every order gives the same result.
"""

from collections.abc import Iterable, Iterator
from functools import cache

from dagschool.engine.graph import Task, reachable
from dagschool.engine.rules import EAGER, RUN, decide
from dagschool.engine.run import Run
from dagschool.engine.states import State


def order_dependent(run: Run) -> set[str]:
    found = {task.task_id for task in run.graph.tasks.values() if len(_verdicts(run, task)) > 1}
    found.update(_settled_before_a_skip(run))
    if run.graph.fail_fast and State.FAILED in run.states(run.instances):
        found.update(run.instances)
    return found


def unordered(run: Run, pairs: Iterable[tuple[str, str]]) -> set[str]:
    """The tasks of those pairs in which neither was sure to have ended before the other began."""

    @cache
    def awaited_parents(task_id: str) -> frozenset[str]:
        task = run.graph.tasks[task_id]
        return frozenset(task.parents if _waited_for_all(run, task) else ())

    @cache
    def awaited(task_id: str) -> set[str]:
        return reachable([task_id], awaited_parents)

    def follows(later: str, earlier: str) -> bool:
        return earlier in awaited_parents(later) or earlier in awaited(later)

    return {task_id for a, b in pairs if a != b and not follows(a, b) and not follows(b, a) for task_id in (a, b)}


def _waited_for_all(run: Run, task: Task) -> bool:
    if (task.task_id, -1) in run.skipped_by or task.trigger_rule == "always":
        return False
    return not _blocking_verdicts(run, _required_tasks(run, task)) and (
        _has_one_parent_instance(run, task) or not _early_verdicts(task.trigger_rule, run.states(task.parents))
    )


def _has_one_parent_instance(run: Run, task: Task) -> bool:
    """Inside a mapped group, an instance sees only the parent's instance of its own index."""
    if len(task.parents) != 1:
        return False
    above = run.graph.tasks[task.parents[0]].expansion
    return above is None or (task.expansion is not None and task.expansion.owner == above.owner)


def _required_tasks(run: Run, task: Task) -> set[str]:
    """Setups and sources of mapped input, which stop a task whatever its rule is."""
    setups = set(run.graph.required_setups.get(task.task_id, ())) - set(task.parents)
    return setups | set(task.expansion.sources if task.expansion else ())


def _early_verdicts(rule: str, states: set[State]) -> set[State]:
    """The verdicts that one of these states gives alone, while other parents are unfinished."""
    return {clause.verdict for state in states if (clause := decide(rule, frozenset({state, State.NONE})))}


def _blocking_verdicts(run: Run, needed: set[str]) -> set[State]:
    return _early_verdicts("all_success", run.states(needed))


def _verdicts(run: Run, task: Task) -> set[State]:
    """Each verdict that could come first."""
    if not task.parents:
        return {RUN}
    parents, needs = run.states(task.parents), _required_tasks(run, task)
    verdicts = _early_verdicts(task.trigger_rule, parents)
    if final := decide(task.trigger_rule, frozenset(parents)):
        verdicts.add(final.verdict)
    if task.trigger_rule in EAGER and task.expansion and task.expansion.sources and RUN in verdicts:
        return {RUN, State.UPSTREAM_FAILED}  # it may be due before its input exists
    if stops := _blocking_verdicts(run, needs):
        return stops | (verdicts - {RUN})
    return verdicts


def _settled_before_a_skip(run: Run) -> Iterator[str]:
    """Tasks that a branch or a short circuit skips, and that could get another state before it does."""
    graph = run.graph
    targets: dict[str, set[str]] = {}
    for (target, _), skippers in run.skipped_by.items():
        for skipper in skippers:
            targets.setdefault(skipper, set()).add(target)
    for skipper, skipped in targets.items():
        later = graph.downstream(skipper) | {skipper}
        for task_id in later & (skipped | graph.upstream(*skipped)) - {skipper}:
            task = graph.tasks[task_id]
            early = _early_verdicts(task.trigger_rule, run.states(set(task.parents) - later))
            if early or task.trigger_rule == "always" or _blocking_verdicts(run, _required_tasks(run, task) - later):
                yield from skipped & (graph.downstream(task_id) | {task_id})
                yield task_id

"""What the scheduler makes of one task instance: run it, skip it, block it or wait."""

from collections.abc import Iterable
from functools import cache

from dagschool.engine.events import Cause
from dagschool.engine.rules import BLOCK, EAGER, RUN, SKIP, Clause, decide
from dagschool.engine.run import Instance
from dagschool.engine.states import FAILED_STATES, FINISHED, State

Verdict = tuple[State, Cause]

_NO_PARENTS = RUN, Cause("It has no upstream tasks to wait for.")
_ALWAYS = RUN, Cause("Its trigger rule is `always`, so it does not wait for its upstream tasks.")


def evaluate(instance: Instance, rule_wins_ties: bool = False) -> Verdict | None:
    """The instance's next state and its cause, or None to wait.

    Airflow makes these checks in an order that differs from one scheduler process to the next, and the last to set a
    state wins. So when the rule and another check stop a task in the same pass, either state is a true result.
    """
    verdict = _by_parents(instance)
    if rule_wins_ties and verdict and verdict[0] is not RUN:
        return verdict
    if instance.run.skipped_by and (stored := by_stored_decision(instance)):
        return stored
    if instance.task.expansion and not (verdict and verdict[0] is BLOCK):
        return _by_mapped_input(instance, instance.task.expansion.sources) or verdict
    return verdict


def by_stored_decision(instance: Instance) -> Verdict | None:
    run, task = instance.run, instance.task
    # Outside a mapped group, only a direct parent's decision is consulted.
    skippers = [s for s in run.skipped_by.get((task.task_id, -1), ()) if s in task.parents]
    if instance.map_index >= 0:
        skippers += run.skipped_by.get((task.task_id, instance.map_index), ())
    for skipper in skippers:
        if _states_seen(instance, [skipper]) <= FINISHED:
            return SKIP, Cause(f"The stored decision of `{skipper}` is to skip it.", (skipper,))
    return None


def _by_parents(instance: Instance) -> Verdict | None:
    task, graph = instance.task, instance.run.graph
    if not task.parents:
        return _NO_PARENTS
    if task.trigger_rule == "always":
        return _ALWAYS
    setups = [setup for setup in graph.required_setups.get(task.task_id, ()) if setup not in task.parents]
    if setups and (stopped := _by_required_tasks(instance, setups, "It depends on the setup")):
        return stopped
    verdict = _by_rule(instance)
    if verdict and verdict[0] is RUN:
        if (awaited := setups or graph.teardown_scopes.get(task.task_id)) and State.NONE in _states_seen(
            instance, awaited
        ):
            return None
        if task.trigger_rule == "all_done_setup_success":
            return _by_own_setups(instance) or verdict
    return verdict


def _by_rule(instance: Instance) -> Verdict | None:
    run, task = instance.run, instance.task
    parents = run.parent_states(task.task_id)
    if task.expansion:
        siblings = [parent for parent in task.parents if run.graph.share_mapped_group(parent, task.task_id)]
        if instance.map_index < 0 and task.trigger_rule not in EAGER:
            # Before it expands, a task ignores siblings that have expanded. Each instance then waits for its own.
            waiting = [s for s in siblings if any(other.map_index < 0 for other in run.instances[s][:1])]
            if waiting != siblings and (task.trigger_rule.endswith("min_one_success") or not (parents or waiting)):
                return RUN, Cause("Its group has expanded.")
            siblings = waiting
        parents |= _states_seen(instance, siblings)
    clause = decide(task.trigger_rule, parents)
    return clause and _verdict_of(clause)


@cache
def _verdict_of(clause: Clause) -> Verdict:
    return clause.verdict, Cause("", clause=clause)


def _by_own_setups(teardown: Instance) -> Verdict | None:
    setups = tuple(parent for parent in teardown.task.parents if teardown.run.graph.tasks[parent].is_setup)
    states = _states_seen(teardown, setups)
    if not setups or State.SUCCESS in states:
        return None
    verdict = SKIP if states == {State.SKIPPED} else BLOCK
    return verdict, Cause("None of its setups succeeded, so there is nothing to tear down.", setups)


def _by_mapped_input(instance: Instance, sources: Iterable[str]) -> Verdict | None:
    unexpanded = [source for source in sources if any(i.map_index < 0 for i in instance.run.instances[source][:1])]
    return _by_required_tasks(instance, unexpanded, "It is mapped over the output of")


def _by_required_tasks(instance: Instance, needed: list[str], relation: str) -> Verdict | None:
    """Setups and sources of mapped input stop a task whatever its rule is."""
    for states, verdict, fate in (FAILED_STATES, BLOCK, "did not succeed"), ({State.SKIPPED}, SKIP, "was skipped"):
        for task_id in needed:
            if not states.isdisjoint(_states_seen(instance, [task_id])):
                return verdict, Cause(
                    f"{relation} `{task_id}`, which {fate}. No trigger rule changes that.", (task_id,)
                )
    return None


def _states_seen(instance: Instance, task_ids: Iterable[str]) -> set[State]:
    """The states of these tasks as far as they concern this instance, with NONE for all that are unfinished."""
    run = instance.run
    return {
        other.state if other.state in FINISHED else State.NONE
        for task_id in task_ids
        for other in (
            run.same_index(instance, task_id)
            if run.graph.share_mapped_group(task_id, instance.task.task_id)
            else run.instances[task_id]
        )
        if other.state is not State.REMOVED
    }

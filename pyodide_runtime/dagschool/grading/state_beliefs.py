"""Models of mistaken beliefs about states: what someone who holds each would predict.

A model looks at one task and takes its parents' true states as given, so one belief is found even if there are two.
"""

from collections.abc import Callable, Set
from typing import NamedTuple

from dagschool.engine.graph import Task
from dagschool.engine.rules import RUN, decide
from dagschool.engine.run import Run
from dagschool.engine.states import FAILED_STATES, FINISHED, State
from dagschool.grading.verdict import Json

RAN = frozenset({State.SUCCESS, State.FAILED})
NOT_RUN = frozenset({State.SKIPPED, State.UPSTREAM_FAILED})
NOTHING: Set[State] = frozenset()

# Whether a task would run, to one who reads only its rule's name and takes "failed" at its word.
BY_NAME: dict[str, Callable[[set[State]], bool]] = {
    "always": lambda parents: True,
    "all_done": lambda parents: True,
    "all_done_min_one_success": lambda parents: State.SUCCESS in parents,
    "all_failed": lambda parents: parents == {State.FAILED},
    "all_skipped": lambda parents: parents <= NOT_RUN,
    "none_failed": lambda parents: State.FAILED not in parents,
    "none_failed_min_one_success": lambda parents: State.FAILED not in parents and State.SUCCESS in parents,
    "none_skipped": lambda parents: State.SKIPPED not in parents,
    "one_done": lambda parents: True,
    "one_failed": lambda parents: State.FAILED in parents,
    "one_success": lambda parents: State.SUCCESS in parents,
}


class Case(NamedTuple):
    run: Run
    task: Task
    scenario: Json

    @property
    def state(self) -> State:
        return self.run.state_of(self.task.task_id)

    @property
    def parents(self) -> set[State]:
        return self.run.states(self.task.parents)

    def below_a(self, kind: str) -> bool:
        graph = self.run.graph
        return any(graph.tasks[other].kind == kind for other in graph.upstream(self.task.task_id))

    def under(self, rule: str) -> Set[State]:
        """How the task would end if this rule alone decided."""
        clause = decide(rule, frozenset(self.parents))
        return NOTHING if clause is None else {State.SUCCESS if clause.verdict is RUN else clause.verdict}


def belief_about_task(run: Run, task_id: str, given: str, scenario: Json) -> str | None:
    """The first belief that predicts `given`, which is not the task's true state."""
    case = Case(run, run.graph.tasks[task_id], scenario)
    return next((belief for belief, model in MODELS.items() if given in model(case)), None)


def belief_about_run(run: Run, given: str) -> str | None:
    """The belief that gives the run a wrong state from the right states of its tasks."""
    tasks = run.graph.tasks.values()
    if run.state == "running":
        return "past-unblocks" if any(task.depends_on_past for task in tasks) else None
    plain_leaves = [task.task_id for task in tasks if not task.children]
    if any(task.is_teardown for task in tasks) and given == (
        "failed" if run.states(plain_leaves) & FAILED_STATES else "success"
    ):
        return "teardown-is-ordinary"
    if given == "failed" and State.FAILED in run.states(run.instances):
        return "green-is-clean"
    return "states-alike" if given == "failed" and State.SKIPPED in run.states(run.instances) else None


def _past_unblocks(case: Case) -> Set[State]:
    return FINISHED if case.task.depends_on_past and case.state is State.NONE else NOTHING


def _clear_revives(case: Case) -> Set[State]:
    steps = [step for step in case.scenario.get("steps", ()) if not step.get("downstream")]
    cleared = {task_id for step in steps for task_id in step.get("clear", ())}
    left_behind = case.task.task_id in case.run.graph.downstream(*cleared & case.run.instances.keys()) - cleared
    return case.under(case.task.trigger_rule) if left_behind else NOTHING


def _sensor_retries(case: Case) -> Set[State]:
    spare_tries = all(each.try_number <= case.task.retries for each in case.run.instances[case.task.task_id])
    gave_up = case.task.kind == "sensor" and case.state is State.FAILED and spare_tries
    return {State.SUCCESS} if gave_up else NOTHING


def _short_circuit_respects_rules(case: Case) -> Set[State]:
    skippers = case.run.skipped_by.get((case.task.task_id, -1), ())
    deep = any(
        case.run.graph.tasks[each].kind == "short_circuit" and each not in case.task.parents for each in skippers
    )
    return case.under(case.task.trigger_rule) if deep else NOTHING


def _teardown_is_ordinary(case: Case) -> Set[State]:
    if case.task.is_teardown:
        return case.under("all_success")
    return case.under(case.task.trigger_rule) if case.task.task_id in case.run.graph.required_setups else NOTHING


def _mapped_ignores_skips(case: Case) -> Set[State]:
    tasks = case.run.graph.tasks
    if case.state is not State.SKIPPED:
        return NOTHING
    if case.task.expansion and case.parents <= {State.SUCCESS}:
        return {State.SUCCESS}
    unmapped = case.run.states(parent for parent in case.task.parents if not tasks[parent].expansion)
    any_mapped = any(tasks[parent].expansion for parent in case.task.parents)
    return {State.SUCCESS} if any_mapped and unmapped <= {State.SUCCESS} and not case.below_a("branch") else NOTHING


def _join_runs(case: Case) -> Set[State]:
    is_join = case.task.trigger_rule == "all_success" and case.parents == {State.SUCCESS, State.SKIPPED}
    return {State.SUCCESS} if is_join and case.below_a("branch") else NOTHING


def _rule_name(case: Case) -> Set[State]:
    if not case.task.parents or case.task.trigger_rule not in BY_NAME:
        return NOTHING
    would_run = BY_NAME[case.task.trigger_rule](case.parents)
    if would_run == (case.state in RAN):
        return NOTHING
    return {State.SUCCESS} if would_run else NOT_RUN


def _states_alike(case: Case) -> Set[State]:
    alike = FAILED_STATES | NOT_RUN
    return alike if case.state in alike else NOTHING


# The most particular come first.
MODELS: dict[str, Callable[[Case], Set[State]]] = {
    "past-unblocks": _past_unblocks,
    "clear-revives": _clear_revives,
    "sensor-retries": _sensor_retries,
    "short-circuit-respects-rules": _short_circuit_respects_rules,
    "teardown-is-ordinary": _teardown_is_ordinary,
    "mapped-shrugs": _mapped_ignores_skips,
    "join-runs": _join_runs,
    "rule-name": _rule_name,
    "states-alike": _states_alike,
}

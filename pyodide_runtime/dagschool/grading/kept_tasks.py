"""What every check asks of the tasks that stay: each still does its job, and reacts to a failure as it did.

A task that is emptied, or that never starts, would otherwise meet many rules.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from dagschool.errors import Refusal
from dagschool.grading import wording
from dagschool.grading.expectations import Comparison, Finding
from dagschool.grading.outcome import Outcome, split_dag
from dagschool.grading.runner import Runner, key
from dagschool.grading.search import Search, Violation
from dagschool.grading.situations import Fault, Situation
from dagschool.grading.verdict import Json, Verdict

Successes = list[tuple[Situation, Comparison]]

SAME_JOB = "It should still do its own work."
SAME_REACTION = "The starter has this right, and it should stay so."


def regression(check: Json, search: Search, starter: Runner, kept: list[str]) -> Verdict | None:
    """Starts from the situations that the search has been through."""
    situations = [*search.visited.values()]
    faulty = dict.fromkeys(fault.task_id for situation in situations for fault in situation.faults)
    unchanged = [name for name in kept if name not in check.get("rewrite", ())]
    searches = [_never_starts(search, situations, name) for name in faulty]
    searches += [_changed(search, situations, name) for name in unchanged]
    searches += [_no_longer_writes(search, starter, situations, name) for name in kept]
    if "keep" not in check and len(kept) > 1:
        searches += [_reacts_differently(search, starter, situations, name, unchanged) for name in kept]
    violation = next(chain(*searches), None)
    return violation and search.report(violation)


def _violation(
    situation: Situation, outcome: Outcome, name: str, what: str, run: int | None = None, should: str = SAME_JOB
) -> Violation:
    dag, task_id = split_dag(name)
    return Violation(
        situation, {"should": should, "dag": dag}, outcome, Finding(f"`{task_id}` {what}", run, (task_id,))
    )


def _never_starts(search: Search, situations: list[Situation], name: str) -> Iterator[Violation]:
    """Otherwise each rule about this task's faults would hold because none happens."""
    if not any(outcome.ever_tried(name) for each in situations for outcome in search.answer.outcomes(each.scenario)):
        for situation in situations:
            if search.solution.outcomes(situation.scenario)[0].ever_tried(name):
                outcome = search.answer.outcomes(situation.scenario, split_dag(name)[0])[0]
                yield _violation(situation, outcome, name, "runs no code, nor does it in any other situation")


def _changed(search: Search, situations: list[Situation], name: str) -> Iterator[Violation]:
    dag, task_id = split_dag(name)
    for situation, comparison in (successes := _first_successes(search, situations, name)):
        for run in comparison.actual.succeeded_in(task_id):
            models = [solution for solution in comparison.solutions() if run in solution.succeeded_in(task_id)]
            differences = [_difference(comparison.actual, model, run, task_id) for model in models]
            if differences and all(differences):
                yield _violation(situation, comparison.actual, name, differences[0], run)
    for situation in () if successes else situations:
        for comparison in search.comparisons(situation, dag):
            if comparison.solutions()[0].succeeded_in(task_id):
                yield _violation(
                    situation, comparison.actual, name, "does not succeed, nor does it in any other situation"
                )


def _no_longer_writes(search: Search, starter: Runner, situations: list[Situation], name: str) -> Iterator[Violation]:
    """Moving a task's writes to another would take them out of reach of the failures and clears that name it."""
    task_id = split_dag(name)[1]
    if any(outcome.writes(task_id) for each in situations for outcome in search.answer.outcomes(each.scenario)):
        return
    for situation, comparison in _first_successes(search, [s for s in situations if isinstance(s.case, str)], name):
        with suppress(Refusal):  # The starter may not load.
            if comparison.solutions()[0].writes(task_id) and starter.outcomes(situation.scenario)[0].writes(task_id):
                yield _violation(situation, comparison.actual, name, "writes nothing to the warehouse")


def _reacts_differently(
    search: Search, starter: Runner, situations: list[Situation], failing: str, kept: list[str]
) -> Iterator[Violation]:
    """Where the starter and the solution agree on whether a task runs after a failure, the exercise is not about it."""
    plain = (each for each in situations if not each.faults)
    situation = next((each for each in plain if search.solution.outcomes(each.scenario)[0].ever_tried(failing)), None)
    if situation is None:
        return
    situation = situation._replace(faults=(Fault("fail", failing),))
    for name in kept:
        dag, task_id = split_dag(name)
        for comparison in search.comparisons(situation, dag):
            ran = comparison.actual.ever_ran(task_id)
            if all(solution.ever_ran(task_id) != ran for solution in comparison.solutions()):
                with suppress(Refusal):
                    if all(given.ever_ran(task_id) != ran for given in starter.outcomes(situation.scenario, dag)):
                        what = "still runs" if ran else "does not run"
                        yield _violation(situation, comparison.actual, name, what, should=SAME_REACTION)


def _first_successes(search: Search, situations: list[Situation], name: str) -> Successes:
    """One for each case, which is enough. The first has the fewest faults."""
    dag, task_id = split_dag(name)
    first: dict[str, tuple[Situation, Comparison]] = {}
    for situation in situations:
        for comparison in search.comparisons(situation, dag):
            if comparison.actual.succeeded_in(task_id):
                first.setdefault(key(situation._replace(faults=()).scenario), (situation, comparison))
    return list(first.values())


def _difference(actual: Outcome, model: Outcome, run: int, task_id: str) -> str:
    """A task's work is what it returns or, if that is nothing, what it prints. It may print more besides."""
    returned, wanted = actual.returned(run, task_id), model.returned(run, task_id)
    if wanted is not None and not model.decides(task_id):
        return f"returns {wording.value(returned)}, not {wording.value(wanted)}" if returned != wanted else ""
    lost = [line for line in model.printed(run, task_id).splitlines() if line not in actual.printed(run, task_id)]
    return f"does not print {wording.value(lost[0])}" if lost else ""

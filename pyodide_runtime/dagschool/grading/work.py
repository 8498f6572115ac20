"""A task that is hollowed out, or wired so that it never starts, meets many rules without doing its job."""

from collections.abc import Iterator
from contextlib import suppress

from dagschool.errors import Refusal
from dagschool.grading import wording
from dagschool.grading.expectations import Comparison, Finding
from dagschool.grading.outcome import Outcome, play
from dagschool.grading.player import key
from dagschool.grading.search import Search
from dagschool.grading.situations import Situation
from dagschool.grading.verdict import Json, Verdict

Trials = list[tuple[Situation, Comparison]]
Losses = Iterator[tuple[Situation, Comparison, Finding]]


def lost_work(check: Json, search: Search, kept: list[str]) -> Verdict | None:
    """Looks again at the situations that the search has been through."""
    situations = [*search.visited.values()]
    trials = [(situation, comparison) for situation in situations for comparison in search.comparisons(situation)]
    troubled = dict.fromkeys(mishap.task_id for situation in situations for mishap in situation.mishaps)
    searches = [_never_starts(search, situations, task_id) for task_id in troubled]
    searches += [_changed(trials, task_id) for task_id in kept if task_id not in check.get("rewrite", ())]
    searches += [_no_longer_writes(check["starter"], trials, task_id) for task_id in kept]
    for losses in searches:
        for situation, comparison, finding in losses:
            return search.report(situation, comparison.actual, finding, "It should still do its own work.")
    return None


def _never_starts(search: Search, situations: list[Situation], task_id: str) -> Losses:
    """Otherwise each rule about this task's mishaps would hold for want of any."""
    played = [(situation, search.answer.outcomes(situation.scenario)) for situation in situations]
    if not any(outcome.ever_tried(task_id) for _, outcomes in played for outcome in outcomes):
        for situation, outcomes in played:
            if search.solution.outcomes(situation.scenario)[0].ever_tried(task_id):
                finding = Finding(f"`{task_id}` runs no code, nor does it in any other situation", tasks=(task_id,))
                yield situation, Comparison(outcomes[0], list), finding


def _changed(trials: Trials, task_id: str) -> Losses:
    for situation, comparison in (successes := _first_successes(trials, task_id)):
        for run in comparison.actual.succeeded_in(task_id):
            models = [solution for solution in comparison.solutions() if run in solution.succeeded_in(task_id)]
            differences = [_difference(comparison.actual, model, run, task_id) for model in models]
            if differences and all(differences):
                yield situation, comparison, Finding(f"`{task_id}` {differences[0]}", run, (task_id,))
    for situation, comparison in () if successes else trials:
        if comparison.solutions()[0].succeeded_in(task_id):
            what = f"`{task_id}` does not succeed, nor does it in any other situation"
            yield situation, comparison, Finding(what, tasks=(task_id,))


def _no_longer_writes(starter: str, trials: Trials, task_id: str) -> Losses:
    """Moving a task's writes to another would take them out of reach of the failures and clears that name it."""
    if any(comparison.actual.writes(task_id) for _, comparison in trials):
        return
    for situation, comparison in _first_successes(trials, task_id):
        with suppress(Refusal):  # The starter may not load.
            if comparison.solutions()[0].writes(task_id) and play(starter, situation.scenario).writes(task_id):
                yield situation, comparison, Finding(f"`{task_id}` writes nothing to the warehouse", tasks=(task_id,))


def _first_successes(trials: Trials, task_id: str) -> Trials:
    """One for each case, which is enough. The first has the fewest mishaps."""
    first: dict[str, tuple[Situation, Comparison]] = {}
    for situation, comparison in trials:
        if comparison.actual.succeeded_in(task_id):
            first.setdefault(key(situation._replace(mishaps=()).scenario), (situation, comparison))
    return list(first.values())


def _difference(actual: Outcome, model: Outcome, run: int, task_id: str) -> str | None:
    """A task's work is what it returns or, if that is nothing, what it prints. It may print more besides."""
    returned, wanted = actual.returned(run, task_id), model.returned(run, task_id)
    if wanted is not None and not model.decides(task_id):
        return f"returns {wording.value(returned)}, not {wording.value(wanted)}" if returned != wanted else None
    lost = [line for line in model.printed(run, task_id).splitlines() if line not in actual.printed(run, task_id)]
    return f"does not print {wording.value(lost[0])}" if lost else None

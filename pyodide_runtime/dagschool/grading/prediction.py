"""What predictions of states and of dates share."""

from collections.abc import Callable
from typing import Any, NamedTuple

from dagschool.errors import Refusal
from dagschool.grading import beliefs
from dagschool.grading.outcome import Outcome
from dagschool.grading.verdict import Json, Verdict
from dagschool.protocol import exercises
from dagschool.simulation import find_races


class Mark(NamedTuple):
    key: str
    given: str
    actual: str

    @property
    def right(self) -> bool:
        return self.given == self.actual


def require_one_answer(check: Json, answer_in: Callable[[Json, Outcome], Any]) -> None:
    races = find_races(check["source"], check.get("scenario", {}))
    first, *others = (answer_in(check, Outcome(each)) for each in races.outcomes)
    if any(other != first for other in others):
        raise Refusal(
            "The answer depends on the order in which tasks finish, so it cannot be predicted. "
            "See `dagschool races`, then change the DAG or the scenario."
        )


def verdict_on(
    marks: list[Mark], replay: exercises.VerdictReplay, explain: Callable[[Mark], tuple[str, str | None]]
) -> Verdict:
    """`explain` gives the message for the first difference, and the belief that would lead to it, if any."""
    shown = [exercises.Mark(key=m.key, given=m.given, actual=m.actual, right=m.right) for m in marks]
    if (first := next((mark for mark in marks if not mark.right), None)) is None:
        return Verdict(verdict="pass", message="That is exactly what happens.", marks=shown, replay=replay)
    message, belief = explain(first)
    verdict = Verdict(verdict="fail", message=message, marks=shown, replay=replay)
    if belief:
        verdict["belief"] = beliefs.describe(belief)
    return verdict

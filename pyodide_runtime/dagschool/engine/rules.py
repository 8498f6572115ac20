"""The 13 trigger rules. Each is a list of clauses, and the first clause that holds decides."""

from collections.abc import Set
from functools import cache
from typing import Literal, NamedTuple

from dagschool.engine.states import FAILED_STATES, FINISHED, SUCCESS_STATES, State


class Clause(NamedTuple):
    """When any parent, or all of them, have one of these states, the task gets the verdict."""

    quantifier: Literal["any", "all"]
    states: Set[State]
    verdict: State

    def holds(self, parents: Set[State]) -> bool:
        return not self.states.isdisjoint(parents) if self.quantifier == "any" else parents <= self.states


RUN, SKIP, BLOCK = State.SCHEDULED, State.SKIPPED, State.UPSTREAM_FAILED
SUCCESS, SKIPPED, FAILED = (frozenset({state}) for state in (State.SUCCESS, State.SKIPPED, State.FAILED))


def _any(states: Set[State], verdict: State) -> Clause:
    return Clause("any", states, verdict)


def _all(states: Set[State], verdict: State) -> Clause:
    return Clause("all", states, verdict)


RULES: dict[str, tuple[Clause, ...]] = {
    "all_success": (_any(FAILED_STATES, BLOCK), _any(SKIPPED, SKIP), _all(SUCCESS, RUN)),
    "all_failed": (_any(SUCCESS_STATES, SKIP), _all(FAILED_STATES, RUN)),
    "all_done": (_all(FINISHED, RUN),),
    "all_skipped": (_any(SUCCESS | FAILED_STATES, SKIP), _all(SKIPPED, RUN)),
    "all_done_min_one_success": (_any(SKIPPED, SKIP), _all(FAILED_STATES, BLOCK), _all(FINISHED, RUN)),
    "all_done_setup_success": (_all(FINISHED, RUN),),  # and then its setup parents must pass one_success
    "none_failed": (_any(FAILED_STATES, BLOCK), _all(SUCCESS_STATES, RUN)),
    "none_failed_min_one_success": (_any(FAILED_STATES, BLOCK), _all(SKIPPED, SKIP), _all(SUCCESS_STATES, RUN)),
    "none_skipped": (_any(SKIPPED, SKIP), _all(FINISHED, RUN)),
    "one_success": (_any(SUCCESS, RUN), _all(SKIPPED, SKIP), _all(FINISHED, BLOCK)),
    "one_failed": (_any(FAILED_STATES, RUN), _all(FINISHED, SKIP)),
    "one_done": (_any(SUCCESS | FAILED, RUN), _all(FINISHED, SKIP)),
    "always": (_all(frozenset(State), RUN),),
}

# These can start a task while some of its parents are unfinished.
EAGER = frozenset({"one_success", "one_failed", "one_done", "always"})


@cache
def decide(rule: str, parents: frozenset[State]) -> Clause | None:
    """The clause that decides, given the states found among the parents, or None to wait."""
    return next((clause for clause in RULES[rule] if clause.holds(parents)), None)

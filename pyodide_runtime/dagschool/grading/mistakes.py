"""Adds the author's word on a known mistake to a verdict."""

from collections.abc import Callable

from dagschool.grading import beliefs
from dagschool.grading.verdict import Json, Verdict


def message_contains(verdict: Verdict, words: object) -> bool:
    return str(words).lower() in verdict["message"].lower()


def advise(verdict: Verdict, check: Json, is_shown: Callable[[Json], bool] = lambda _: True) -> bool:
    """The mistake is the first whose message this verdict has, and that `is_shown` confirms. Says if there is one."""
    for mistake in check.get("mistakes", ()):
        if message_contains(verdict, mistake["gets"]) and is_shown(mistake):
            if "advice" in mistake:
                verdict["advice"] = mistake["advice"]
            if "belief" in mistake:
                verdict["belief"] = beliefs.describe(mistake["belief"])
            return True
    return False

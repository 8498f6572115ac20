"""One checker for each kind of exercise, behind `grade`.

A check is plain JSON: an exercise's `check.yaml`, with its `id` and its code (`starter` and `solution`, or `source`).
Each kind is a module of this package that offers what `Checker` lists.
"""

from importlib import import_module
from typing import Any, Protocol, cast

from dagschool.errors import Refusal
from dagschool.grading.mistakes import advise
from dagschool.grading.verdict import Json, Verdict

KINDS = ("dag", "sql", "states", "dates", "choice", "clear", "tests")


class Checker(Protocol):
    def validate(self, check: Json) -> None:
        """Raise a Refusal that tells the author what to fix, if the check is unsound."""

    def question(self, check: Json) -> Json:
        """What the page draws."""

    def solution(self, check: Json) -> Any:
        """The model answer."""

    def grade(self, check: Json, answer: Any) -> Verdict:
        """Judge an answer. A Refusal stands for the verdict `error`."""


def checker(kind: object) -> Checker:
    if kind not in KINDS:
        raise Refusal(f"There is no kind of exercise named {kind!r}. Choose from {', '.join(KINDS)}.")
    return cast(Checker, import_module(f"{__name__}.{kind}"))


def grade(check: Json, answer: Any) -> Verdict:
    """Judge an answer, and add the author's word on it if the mistake is a known one."""
    judge = checker(check.get("kind"))
    try:
        verdict = judge.grade(check, answer)
    except Refusal as refusal:
        verdict = Verdict(verdict="error", message=str(refusal), problem=refusal.as_problem())
    # The DAG checker advises on a counterexample itself, since it can compare behaviour.
    if verdict["verdict"] != "pass" and not (check["kind"] == "dag" and "replay" in verdict):
        advise(verdict, check)
    return verdict

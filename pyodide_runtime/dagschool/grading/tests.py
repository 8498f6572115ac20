"""The learner writes tests. They must pass on each sound version of a DAG, and fail on each broken one.

A version is the DAG with some text replaced, and is named by a clause that says what changed.
"""

from random import Random
from typing import Any

from dagschool.errors import Refusal
from dagschool.grading.edits import edited
from dagschool.grading.keys import COMMON, require_keys
from dagschool.grading.tampering import judge_guarded
from dagschool.grading.verdict import Json, Verdict
from dagschool.loading import Project, load
from dagschool.loading.unit_tests import IMPORT, Result, run_tests

MAX_SECONDS = 10
MIN_BROKEN = 3


def validate(check: Json) -> None:
    require_keys(check, "check.yaml", required=["module", "sound", "broken"], optional=COMMON)
    if not str(check["module"]).isidentifier():
        raise Refusal("Give `module` a name that Python can import, such as load_sales.")
    if not check["sound"] or len(check["broken"]) < MIN_BROKEN:
        raise Refusal(f"Give at least one `sound` version, and {MIN_BROKEN} `broken` ones.")
    sources = versions(check)
    if len({check["source"], *sources.values()}) <= len(check["sound"]) + len(check["broken"]):
        raise Refusal("Two versions have the same name or the same code. Make each differ from all the others.")
    for change, source in sources.items():
        try:
            load(Project.of_text(source)).pick()
        except Refusal as refusal:
            raise Refusal(f"The version where {change} does not load, so any test would catch it: {refusal}") from None


def question(check: Json) -> Json:
    return {"starter": check["starter"], "module": check["module"], "source": check["source"]}


def solution(check: Json) -> str:
    return str(check["solution"])


def versions(check: Json) -> dict[str, str]:
    changes = check["sound"] | check["broken"]
    return {change: edited(check["source"], edits, f"The version where {change}") for change, edits in changes.items()}


def grade(check: Json, answer: Any) -> Verdict:
    if not isinstance(answer, str):
        raise Refusal("The answer must be the text of a test file.")
    too_slow = "The tests took too long and were stopped."
    return judge_guarded(lambda: _judge(check, answer), MAX_SECONDS, too_slow, "Write only tests.")


def _judge(check: Json, answer: str) -> Verdict:
    def first_failure(source: str) -> Result | None:
        return next((result for result in run_tests(answer, check["module"], source) if result.error), None)

    if failure := first_failure(check["source"]):
        if failure.name == IMPORT:
            raise Refusal(f"The test file does not load. {failure.error}", failure.line)
        return _false_alarm(failure, "the correct DAG", "Every test should pass on it.")
    # The order depends on the answer, so that tests cannot tell the versions apart by counting their own runs.
    mixed = list(versions(check).items())
    Random(answer).shuffle(mixed)
    failures = {change: first_failure(source) for change, source in mixed}
    for change in check["sound"]:
        if failure := failures[change]:
            should = "That version keeps every promise, so every test should pass on it."
            return _false_alarm(failure, f"a version where {change}", should)
    total = len(check["broken"])
    if missed := [change for change in check["broken"] if not failures[change]]:
        caught = f"They catch {total - len(missed)} of the {total} broken versions."
        return Verdict(verdict="fail", message=f"Your tests all pass on a broken DAG, where {missed[0]}. {caught}")
    return Verdict(
        verdict="pass", message=f"Your tests pass on every correct version, and catch all {total} broken ones."
    )


def _false_alarm(failure: Result, where: str, should: str) -> Verdict:
    name = failure.name if failure.name == IMPORT else f"`{failure.name}`"
    place = f" at line {failure.line}" if failure.line else ""
    return Verdict(verdict="fail", message=f"{name} fails on {where}, with `{failure.error}`{place}. {should}")

"""Multiple choice, with a word on each choice.

Drills use more than an exercise's author can: `any` (one right choice is enough), a `source` to show with its graph,
and on each choice a `replay`. Both `graph` and `replay` may override the check's `source` and `scenario`.
A `graph` of None shows the source alone.
"""

from string import ascii_lowercase
from typing import Any
from zlib import crc32

from dagschool.errors import Refusal
from dagschool.grading import beliefs, wording
from dagschool.grading.keys import COMMON, require_keys
from dagschool.grading.outcome import play
from dagschool.grading.verdict import Json, Verdict
from dagschool.protocol.dags import DagView
from dagschool.protocol.exercises import Feedback
from dagschool.simulation.view import without_runs


def validate(check: Json) -> None:
    require_keys(check, "check.yaml", required=["choices"], optional=COMMON)
    for choice in check["choices"]:
        require_keys(choice, "a choice", required=["text", "feedback"], optional=["key", "right", "belief"])
        if "belief" in choice:
            beliefs.describe(choice["belief"])
    keys = [str(choice["key"]) for choice in check["choices"] if "key" in choice]
    if keys and sorted(keys) != list(ascii_lowercase[: len(check["choices"])]):
        raise Refusal("Give every choice a `key` of its own, from `a` on, or give none.")
    if not solution(check):
        raise Refusal("No choice is right. Add `right: true` to one.")
    if len(check["choices"]) - len(solution(check)) < 2:
        raise Refusal("Give at least two wrong choices.")
    for key in ("text", "feedback"):
        if len({choice[key] for choice in check["choices"]}) < len(check["choices"]):
            raise Refusal(f"Two choices have the same `{key}`. Give each its own.")


def question(check: Json) -> Json:
    choices = [{"key": key, "text": choice["text"]} for key, choice in _lettered(check).items()]
    asked = {"choices": choices, "several": len(solution(check)) > 1 and not check.get("any")}
    if "source" in check:
        asked["source"] = check["source"]
        if (graph := check.get("graph", {})) is not None:
            asked["dag"] = without_runs(_view(check | graph))
    return asked


def solution(check: Json) -> list[str]:
    return [key for key, choice in _lettered(check).items() if choice.get("right")]


def grade(check: Json, answer: Any) -> Verdict:
    choices, right = _lettered(check), solution(check)
    ticked = sorted({str(key).strip().lower() for key in (answer if isinstance(answer, list) else [answer])})
    if not ticked or not choices.keys() >= {*ticked}:
        raise Refusal(f"Choose from {wording.listed(choices)}.")
    if len(ticked) > 1 and (len(right) == 1 or check.get("any")):
        raise Refusal("Choose just one.")
    verdict = _judge(choices, right, ticked, passed=ticked[0] in right if check.get("any") else ticked == right)
    if replay := choices[ticked[0]].get("replay"):
        verdict["replay"] = {"dag": _view(check | replay), "run": 0, "tasks": replay["tasks"]}
    return verdict


def _view(check: Json) -> DagView:
    return play(check["source"], check.get("scenario", {})).view


def _judge(choices: dict[str, Json], right: list[str], ticked: list[str], passed: bool) -> Verdict:
    feedback: list[Feedback] = [
        {"key": key, "right": key in right, "text": choices[key]["feedback"]} for key in (choices if passed else ticked)
    ]
    if passed:
        return Verdict(verdict="pass", message="That is right.", feedback=feedback)
    if not (wrong := [choices[key] for key in ticked if key not in right]):
        return Verdict(verdict="fail", message="All that you chose is right, but there is more.", feedback=feedback)
    verdict = Verdict(verdict="fail", message=wrong[0]["feedback"], feedback=feedback)
    if "belief" in wrong[0]:
        verdict["belief"] = beliefs.describe(wrong[0]["belief"])
    return verdict


def _lettered(check: Json) -> dict[str, Json]:
    """In an order that is the same everywhere, but is not the author's, who tends to put the right one first."""
    mixed = sorted(check["choices"], key=lambda choice: (choice.get("key", ""), crc32(str(choice["text"]).encode())))
    return dict(zip(ascii_lowercase, mixed, strict=False))

"""Exercises in which the learner puts finished runs right, rerunning as little as possible."""

from collections import Counter
from functools import partial
from typing import Any

from dagschool.errors import Refusal
from dagschool.grading import wording
from dagschool.grading.keys import COMMON, require_keys
from dagschool.grading.outcome import Outcome, outcomes
from dagschool.grading.rules import validate_rules
from dagschool.grading.search import Search
from dagschool.grading.verdict import Json, Verdict

# What a learner can do, with the further keys of each such step.
ACTIONS = {"clear": ("run", "downstream"), "mark": ("run",), "backfill": ("reprocess",)}
MAX_STEPS = 100


def validate(check: Json) -> None:
    require_keys(check, "check.yaml", required=["scenario", "solution", "must"], optional=[*COMMON, "allow"])
    if not {*_allowed(check)} <= ACTIONS.keys():
        raise Refusal(f"Under `allow`, list some of {', '.join(ACTIONS)}.")
    found, *others = _after(check, [], check["scenario"])
    if others:
        raise Refusal("The runs that the learner finds depend on finishing order. Change the DAG or the scenario.")
    validate_rules(check, [task["task_id"] for task in found.view["tasks"]], optional=())
    if Search(check, partial(_after, check, []), partial(_after, check, check["solution"])).counterexample() is None:
        raise Refusal("Doing nothing meets every rule. Add a rule that the runs break as the learner finds them.")


def question(check: Json) -> Json:
    dag = _after(check, [], check["scenario"])[0].view
    return {"source": check["source"], "scenario": check["scenario"], "dag": dag, "allow": _allowed(check)}


def solution(check: Json) -> Any:
    return check["solution"]


def grade(check: Json, answer: Any) -> Verdict:
    _require_steps(check, answer)
    search = Search(check, partial(_after, check, answer), partial(_after, check, check["solution"]))
    if verdict := search.counterexample():
        return verdict
    found, done, best = (_after(check, steps, check["scenario"])[0] for steps in ([], answer, check["solution"]))
    reruns, needed = _tries(done) - _tries(found), _tries(best) - _tries(found)
    cost = wording.counted(reruns.total(), "rerun")
    if reruns.total() <= needed.total():
        message = f"All is well again, with only {cost}."
        return Verdict(verdict="pass", message=message, replay={"dag": done.view, "run": 0, "tasks": []})
    run, task_id = spare = next(iter(reruns - needed))
    waste = f"run {wording.counted(reruns[spare], 'more time')}" if needed[spare] else "run again"
    message = (
        f"All is well again, but it took {cost} where {needed.total()} will do. "
        f"In {done.name(run)}, `{task_id}` need not {waste}."
    )
    return Verdict(verdict="fail", message=message, replay={"dag": done.view, "run": run, "tasks": [task_id]})


def _allowed(check: Json) -> list[str]:
    return list(check.get("allow", ["clear"]))


def _after(check: Json, steps: list[Json], scenario: Json) -> list[Outcome]:
    return outcomes(check["source"], scenario | {"steps": [*scenario.get("steps", ()), *steps]})


def _tries(outcome: Outcome) -> Counter[tuple[int, str]]:
    return Counter((index, each["task_id"]) for index, run in enumerate(outcome.view["runs"]) for each in run["tries"])


def _require_steps(check: Json, answer: Any) -> None:
    if not isinstance(answer, list) or not 0 < len(answer) <= MAX_STEPS:
        raise Refusal(f"Do something to the runs first. An answer is a list of up to {MAX_STEPS} steps.")
    for step in answer:
        action = next((action for action in _allowed(check) if isinstance(step, dict) and action in step), None)
        if action is None:
            raise Refusal(f"Here each step must be a {wording.code(_allowed(check), 'or')}.")
        require_keys(step, f"a `{action}` step", required=[action], optional=ACTIONS[action])

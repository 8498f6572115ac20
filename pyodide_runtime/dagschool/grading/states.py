"""Predictions of each task's final state, and of the run's."""

from typing import Any

from dagschool.errors import Refusal
from dagschool.grading import wording
from dagschool.grading.keys import COMMON, require_keys
from dagschool.grading.outcome import Outcome, play
from dagschool.grading.prediction import Mark, require_one_answer, verdict_on
from dagschool.grading.rules import TASK_STATES
from dagschool.grading.state_beliefs import belief_about_run, belief_about_task
from dagschool.grading.verdict import Json, Verdict
from dagschool.protocol.exercises import VerdictReplay
from dagschool.simulation.view import without_runs

RUN_STATES = ("success", "failed", "running")


def validate(check: Json) -> None:
    require_keys(check, "check.yaml", optional=[*COMMON, "scenario", "run"])
    require_one_answer(check, _answer_in)


def question(check: Json) -> Json:
    outcome = _play(check)
    # Only a run among others can be left waiting, so offering these states gives nothing away.
    may_wait = len(outcome.runs) > 1 or outcome.run_state(0) not in ("success", "failed")
    return {
        "source": check["source"],
        "dag": without_runs(outcome.view),
        "tasks": list(_answer_in(check, outcome)["tasks"]),
        "states": list(TASK_STATES if may_wait else TASK_STATES[:-1]),
        "run_states": list(RUN_STATES if may_wait else RUN_STATES[:-1]),
    }


def solution(check: Json) -> Json:
    return _answer_in(check, _play(check))


def grade(check: Json, answer: Any) -> Verdict:
    outcome = _play(check)
    run, actual = _asked_run(check, outcome), _answer_in(check, outcome)
    require_keys(answer, "the answer", required=["tasks"], optional=["run_state"])
    require_keys(answer["tasks"], "the answer's `tasks`", optional=actual["tasks"])
    marks = [
        Mark(task_id, _state(answer["tasks"].get(task_id), f"`{task_id}`", TASK_STATES), state)
        for task_id, state in actual["tasks"].items()
    ]
    run_mark = Mark("run_state", _state(answer.get("run_state"), "the run", RUN_STATES), actual["run_state"])

    def explain(mark: Mark) -> tuple[str, str | None]:
        if mark is run_mark:
            ended = "stays `running`" if mark.actual == "running" else f"ends `{mark.actual}`"
            message = (
                f"Every task is right, but the run {ended}, not `{mark.given}`. {outcome.view['runs'][run]['why']}"
            )
            return message, belief_about_run(outcome.runs[run], mark.given)
        ended = "is left with no state" if mark.actual == "none" else f"ends `{mark.actual}`"
        message = f"`{mark.key}` {ended}, not `{mark.given}`. {_reason(outcome, run, mark)}".strip()
        return message, belief_about_task(outcome.runs[run], mark.key, mark.given, check.get("scenario", {}))

    # Parents come first, so the first difference is a mistake of its own and not the echo of another.
    replay: VerdictReplay = {
        "dag": outcome.view,
        "run": run,
        "tasks": [mark.key for mark in marks if not mark.right][:1],
    }
    return verdict_on([*marks, run_mark], replay, explain)


def _reason(outcome: Outcome, run: int, mark: Mark) -> str:
    """Someone who expected the task never to start needs to hear why it did, and not how its code ended."""
    surprise_start = mark.actual in ("success", "failed") and mark.given not in ("success", "failed")
    return (surprise_start and outcome.why_it_started(run, mark.key)) or outcome.why(run, mark.key)


def _play(check: Json) -> Outcome:
    return play(check["source"], check.get("scenario", {}))


def _asked_run(check: Json, outcome: Outcome) -> int:
    if not (runs := outcome.find_runs(check.get("run"))):
        raise Refusal(f"The scenario makes no such run. It makes {[run['run_id'] for run in outcome.view['runs']]}.")
    return runs[-1]


def _answer_in(check: Json, outcome: Outcome) -> Json:
    run = _asked_run(check, outcome)
    tasks = {task["task_id"]: outcome.state(run, task["task_id"]) for task in outcome.view["tasks"]}
    return {"tasks": tasks, "run_state": outcome.run_state(run)}


def _state(given: object, subject: str, states: tuple[str, ...]) -> str:
    if not given:
        raise Refusal(f"Give {subject} a state first.")
    if (state := str(given).strip().lower().replace(" ", "_")) not in states:
        raise Refusal(f"{given!r} is no final state for {subject}. Choose from {wording.code(states)}.")
    return state

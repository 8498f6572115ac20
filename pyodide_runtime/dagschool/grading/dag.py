"""Exercises that write or repair a DAG. An answer is judged by how it runs, never by its text."""

from typing import Any

from dagschool.errors import Refusal
from dagschool.grading import tampering
from dagschool.grading.keys import COMMON, require_keys
from dagschool.grading.outcome import task_ids
from dagschool.grading.player import SOLUTION_EVENTS, Player
from dagschool.grading.rules import named_tasks, validate_reach, validate_rules
from dagschool.grading.search import Search
from dagschool.grading.verdict import Json, Verdict
from dagschool.grading.work import lost_work
from dagschool.time_limit import TimeUp, time_limit

MAX_SECONDS = 10


def validate(check: Json) -> None:
    require_keys(check, "check.yaml", required=["must"], optional=[*COMMON, "scenario", "cases", "keep", "rewrite"])
    try:
        ids = task_ids(check["solution"], check.get("scenario", {}))
    except Refusal as refusal:
        raise Refusal(f"The solution does not load in its scenario. {refusal}", refusal.line) from None
    validate_rules(check, ids, optional=["when", "even_if", "cases", "most"])
    for listing in ("keep", "rewrite"):
        if unknown := [task_id for task_id in check.get(listing, ()) if task_id not in ids]:
            raise Refusal(f"`{listing}` names `{unknown[0]}`, which is no task of the solution.")
    search = _search(check, check["solution"])
    validate_reach(check, search)
    if search.counterexample() is None and (work := search.answer.events + search.solution.events) > SOLUTION_EVENTS:
        raise Refusal(
            f"The check is too slow for the browser: {len(search.visited)} situations take {work:,} changes of state, "
            f"and the limit is {SOLUTION_EVENTS:,}. List fewer mishaps, cases or runs, or give a rule `most: 1`. "
            "Tasks that race, or that share the warehouse with no arrow between them, cost the most."
        )


def question(check: Json) -> Json:
    return {"starter": check["starter"], "scenario": check.get("scenario", {})}


def solution(check: Json) -> Any:
    return check["solution"]


def grade(check: Json, answer: Any) -> Verdict:
    if not isinstance(answer, str):
        raise Refusal("The answer must be the text of a DAG file.")
    restore = tampering.Watch().restore
    try:
        with time_limit(MAX_SECONDS):
            verdict = _judge(check, answer)
    except TimeUp:
        raise Refusal("The check took too long and was stopped. Look for a loop that never ends.") from None
    finally:
        if patched := restore():
            raise Refusal(f"This answer replaces `{patched[0]}`, which the check relies on. Change only the DAG.")
    return verdict


def _judge(check: Json, answer: str) -> Verdict:
    kept = _kept_tasks(check)
    present = task_ids(answer, check.get("scenario", {}))
    if missing := [task_id for task_id in dict.fromkeys([*kept, *named_tasks(check)]) if task_id not in present]:
        message = f"The DAG has no task `{missing[0]}`. The check finds each task by its id, so it needs that very one."
        near = [task_id for task_id in present if task_id.endswith(f".{missing[0]}")]
        hint = f" A group has made it `{near[0]}`: give the group `prefix_group_id=False`." if near else ""
        return Verdict(verdict="fail", message=message + hint)
    search = _search(check, answer)
    if verdict := search.counterexample() or lost_work(check, search, kept):
        return verdict
    tried = len(search.visited)
    return Verdict(verdict="pass", message=f"It holds in all {tried} situations tried." if tried > 1 else "It holds.")


def _search(check: Json, answer: str) -> Search:
    return Search(check, Player(answer), Player(check["solution"]))


def _kept_tasks(check: Json) -> list[str]:
    """Those that the solution keeps from the starter. If the starter does not load, all of the solution's."""
    if "keep" in check:
        return list(check["keep"])
    solved = task_ids(check["solution"], check.get("scenario", {}))
    try:
        given = task_ids(check["starter"], check.get("scenario", {}))
    except Refusal:
        return solved
    return [task_id for task_id in solved if task_id in given]

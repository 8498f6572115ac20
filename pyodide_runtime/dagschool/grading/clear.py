"""Exercises in which the learner puts finished runs right, rerunning as little as possible."""

from collections import Counter
from typing import Any

from dagschool.engine.explain import counted
from dagschool.errors import Refusal
from dagschool.grading import wording
from dagschool.grading.keys import COMMON, require_keys
from dagschool.grading.outcome import Outcome, play
from dagschool.grading.rules import validate_rules
from dagschool.grading.runner import Runner
from dagschool.grading.search import Search
from dagschool.grading.verdict import Json, Verdict
from dagschool.simulation.scenario import makes_default_run

# What a learner can do, with the further keys of each such step.
ACTIONS = {"clear": ("run", "downstream", "exactly"), "mark": ("run",), "backfill": ("reprocess",)}
MAX_STEPS = 100


def validate(check: Json) -> None:
    require_keys(check, "check.yaml", required=["scenario", "solution", "must"], optional=[*COMMON, "allow"])
    if not {*_allowed(check)} <= ACTIONS.keys():
        raise Refusal(f"Under `allow`, list some of {', '.join(ACTIONS)}.")
    search = _search(check, [])
    if "backfill" in _allowed(check) and makes_default_run({"steps": check["scenario"].get("steps", ())}):
        raise Refusal("A learner's backfill would replace the default first run. Make the runs with a step.")
    found, *others = search.answer.outcomes(check["scenario"])
    if others:
        raise Refusal("The runs that the learner finds depend on finishing order. Change the DAG or the scenario.")
    validate_rules(check, [task["task_id"] for task in found.view["tasks"]], optional=["dag"])
    if search.counterexample() is None:
        raise Refusal("Doing nothing meets every rule. Add a rule that the runs break as the learner finds them.")


def question(check: Json) -> Json:
    dag = play(check["source"], check["scenario"]).view
    return {"source": check["source"], "scenario": check["scenario"], "dag": dag, "allow": _allowed(check)}


def solution(check: Json) -> Any:
    return check["solution"]


def grade(check: Json, answer: Any) -> Verdict:
    _require_steps(check, answer)
    search = _search(check, answer)
    if verdict := search.counterexample():
        return verdict
    found = play(check["source"], check["scenario"])
    done, best = (runner.outcomes(check["scenario"])[0] for runner in (search.answer, search.solution))
    reruns, needed = _tries(done) - _tries(found), _tries(best) - _tries(found)
    cost = counted(reruns.total(), "rerun")
    if reruns.total() <= needed.total():
        message = f"The runs are fixed, with only {cost}."
        return Verdict(verdict="pass", message=message, replay={"dag": done.view, "run": 0, "tasks": []})
    dag_id, run, task_id = spare = next(iter(reruns - needed))
    done, whose = done.of_dag(dag_id), f" of `{dag_id}`" * done.has_other_dags
    waste = f"run {counted(reruns[spare], 'more time')}" if needed[spare] else "run again"
    message = (
        f"The runs are fixed, but it took {cost} where {needed.total()} would be enough. "
        f"In {done.name(run)}{whose}, `{task_id}` need not {waste}."
    )
    return Verdict(verdict="fail", message=message, replay={"dag": done.view, "run": run, "tasks": [task_id]})


def _allowed(check: Json) -> list[str]:
    return list(check.get("allow", ["clear"]))


def _search(check: Json, steps: list[Json]) -> Search:
    return Search(check, Runner(check["source"], steps), Runner(check["source"], check["solution"]))


def _tries(outcome: Outcome) -> Counter[tuple[str, int, str]]:
    dags = map(outcome.of_dag, outcome.dag_ids)
    tasks = [(dag, index, task_id) for dag in dags for index, run in enumerate(dag.runs) for task_id in run.instances]
    return Counter({(dag.dag_id, run, task_id): len(dag.tries(run, task_id)) for dag, run, task_id in tasks})


def _require_steps(check: Json, answer: Any) -> None:
    if not isinstance(answer, list) or not 0 < len(answer) <= MAX_STEPS:
        raise Refusal(f"Do something to the runs first. An answer is a list of up to {MAX_STEPS} steps.")
    for step in answer:
        action = next((action for action in _allowed(check) if isinstance(step, dict) and action in step), None)
        if action is None:
            raise Refusal(f"Here each step must be a {wording.code(_allowed(check), 'or')}.")
        require_keys(step, f"a `{action}` step", required=[action], optional=["dag", *ACTIONS[action]])
        if not isinstance(step[action], shape := dict if action == "mark" else list) or not step[action]:
            raise Refusal(f"`{action}` takes a {'mapping' if shape is dict else 'list'}, and not {step[action]!r}.")

"""Exercises that write or repair a DAG. An answer is judged by how it runs, never by its text."""

from functools import partial
from typing import Any

from dagschool.errors import Refusal
from dagschool.grading.kept_tasks import regression
from dagschool.grading.keys import COMMON, require_keys
from dagschool.grading.mistakes import advise
from dagschool.grading.outcome import split_dag
from dagschool.grading.rules import named_tasks, validate_rules, validate_rules_apply
from dagschool.grading.runner import SOLUTION_EVENTS, Runner
from dagschool.grading.search import Search
from dagschool.grading.tampering import judge_guarded
from dagschool.grading.verdict import Json, Verdict

MAX_SECONDS = 10


def validate(check: Json) -> None:
    optional = [*COMMON, "scenario", "cases", "explore", "keep", "rewrite", "migration", "continues", "races"]
    require_keys(check, "check.yaml", required=["must"], optional=optional)
    search, scenario = _search(check, check["solution"]), check.get("scenario", {})
    try:
        ids, dags = _task_names(search.solution, scenario), search.solution.load(scenario).dags
    except Refusal as refusal:
        raise Refusal(f"The solution does not load in its scenario. {refusal}", refusal.line) from None
    validate_rules(check, ids, optional=["when", "even_if", "cases", "explore", "max_faults", "dag", "airflow2"])
    for rule in check["must"]:
        if (len(dags) > 1 or "dag" in rule) and rule.get("dag", scenario.get("dag")) not in dags:
            raise Refusal(f"Give the rule {rule['should']!r} a `dag`. Choose from {', '.join(dags)}.")
    for listing in ("keep", "rewrite"):
        if unknown := [
            name for name in check.get(listing, ()) if name not in _task_names(search.solution, scenario, len(dags) > 1)
        ]:
            raise Refusal(f"`{listing}` names `{unknown[0]}`, which is no task of the solution.")
    validate_rules_apply(check, search)
    if search.counterexample() is None and (work := search.answer.events + search.solution.events) > SOLUTION_EVENTS:
        raise Refusal(
            f"The check is too slow for the browser: {len(search.visited)} situations take {work:,} changes of state, "
            f"and the limit is {SOLUTION_EVENTS:,}. List fewer faults, cases, examples or runs, or give a rule "
            "`max_faults: 1`. Tasks that race, or share the warehouse in no fixed order, cost the most."
        )


def question(check: Json) -> Json:
    asked = {"starter": check["starter"], "scenario": check.get("scenario", {})}
    if previous := check.get("continues"):  # Its solution is shown only to those who ask for it.
        starter = f"# Start from your file of the previous stage, or from its solution:\n# {previous['title']}\n"
        return asked | {"starter": starter, "continues": previous | {"solution": check["starter"]}}
    return asked


def solution(check: Json) -> Any:
    return check["solution"]


def grade(check: Json, answer: Any) -> Verdict:
    if not isinstance(answer, str):
        raise Refusal("The answer must be the text of a DAG file.")
    too_slow = "The check took too long and was stopped."
    return judge_guarded(lambda: _judge(check, answer), MAX_SECONDS, too_slow, "Change only the DAG.")


def _judge(check: Json, answer: str) -> Verdict:
    search, starter = _search(check, answer), Runner(check["starter"])
    kept = _kept_tasks(check, search.solution, starter)
    if missing := _missing(check, search.answer, kept):
        return Verdict(verdict="fail", message=missing)
    if verdict := search.counterexample() or regression(check, search, starter, kept):
        is_known = advise(verdict, check, lambda mistake: search.behaves_like(mistake["answer"]))
        # A rule can be broken for many reasons, and its belief is only that of the mistakes that the author knew.
        if "belief" in verdict and not is_known and not search.behaves_like(check["starter"]):
            del verdict["belief"]
        return verdict
    tried = len(search.visited)
    return Verdict(verdict="pass", message=f"It holds in all {tried} situations tried." if tried > 1 else "It holds.")


def _missing(check: Json, answer: Runner, kept: list[str]) -> str | None:
    """Says which DAG or task the check cannot find, if any."""
    scenario, needed = check.get("scenario", {}), [*kept, *named_tasks(check)]
    for dag_id in [None, *(rule.get("dag") for rule in check["must"]), *(split_dag(name)[0] for name in needed)]:
        answer.load(scenario).pick(dag_id)
    present = _task_names(answer, scenario)
    for dag_id, task_id in (split_dag(name) for name in needed if name not in present):
        dag = f"The DAG `{dag_id}`" if dag_id else "The DAG"
        near = [split_dag(name)[1] for name in present if name.endswith(f".{task_id}")]
        hint = f" A group has made it `{near[0]}`: give the group `prefix_group_id=False`." if near else ""
        return (
            f"{dag} has no task `{task_id}`. The check finds each task by its id, so it needs exactly that one.{hint}"
        )
    return None


def _search(check: Json, answer: str) -> Search:
    """A migration is measured against its starter on Airflow 2, and the solution is then an answer like any other."""
    runner = partial(Runner, races=check.get("races", True))
    model = runner(check["starter"], airflow2=True) if check.get("migration") else runner(check["solution"])
    return Search(check, runner(answer), model)


def _task_names(runner: Runner, scenario: Json, with_dag: bool | None = None) -> list[str]:
    """Each task as `dag_id/task_id`, or those of the scenario's DAG by their ids alone, or by default both."""
    bag = runner.load(scenario)
    long = [f"{dag_id}/{task_id}" for dag_id, loaded in bag.dags.items() for task_id in loaded.graph.tasks]
    short = list(bag.pick(scenario.get("dag")).graph.tasks) if bag.dags and not with_dag else []
    return short if with_dag is False else [*short, *long]


def _kept_tasks(check: Json, solution: Runner, starter: Runner) -> list[str]:
    """Those that the solution keeps from the starter. If the starter does not load, all of the solution's."""
    if "keep" in check:
        return list(check["keep"])
    scenario = check.get("scenario", {})
    with_dag = len(solution.load(scenario).dags) > 1
    solved = _task_names(solution, scenario, with_dag)
    try:
        given = _task_names(starter, scenario, with_dag)
    except Refusal:
        return solved
    return [name for name in solved if name in given]

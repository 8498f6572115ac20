"""Checks the rules under an exercise's `must`, so that an author's mistake cannot make one hold trivially."""

from collections.abc import Collection, Iterator

from dagschool.engine.names import split_name
from dagschool.errors import Refusal
from dagschool.grading import beliefs, examples, wording
from dagschool.grading.expectations import AS_SOLUTION, DATE_FIELDS, EXPECTATIONS, by_task
from dagschool.grading.keys import require_keys
from dagschool.grading.search import Search
from dagschool.grading.situations import FAULTS, SETTINGS, qualified, situations
from dagschool.grading.verdict import Json

TASK_STATES = ("success", "failed", "upstream_failed", "skipped", "none")
_ABOUT_PAIRS = ("waits", "needs", "independent")
_ABOUT_TASKS = ("states", "never_runs", "tries", "returns", "prints", "never_prints", "prints_like", *_ABOUT_PAIRS)


def validate_rules(check: Json, task_ids: Collection[str], optional: Collection[str]) -> None:
    """`optional` lists the keys that a rule of this kind of exercise may have, besides its expectations."""
    if not isinstance(check["must"], list) or not check["must"]:
        raise Refusal("List at least one rule under `must`.")
    for rule in check["must"]:
        require_keys(rule, "a rule", required=["should"], optional=[*EXPECTATIONS, "runs", "run", "belief", *optional])
        require_keys(rule.get("when", {}), "`when`", optional=[*FAULTS, *SETTINGS])
        require_keys(rule.get("even_if", {}), "`even_if`", optional=FAULTS)
        _validate_expectations(rule)
        examples.validate(rule.get("explore", check.get("explore", {})))
        if "belief" in rule:
            beliefs.describe(rule["belief"])
    if unknown := [task_id for task_id in named_tasks(check) if task_id not in task_ids]:
        raise Refusal(f"A rule names `{unknown[0]}`, which is no task. Choose from {wording.code(task_ids)}.")


def validate_rules_apply(check: Json, search: Search) -> None:
    for rule in check["must"]:
        written = [*situations(check, rule)]
        if written and not any(next(search.comparisons(situation), None) for situation in written):
            raise Refusal(f"The rule {rule['should']!r} never applies, as the tasks under its `when` never run.")


def named_tasks(check: Json) -> Iterator[str]:
    """Every task that the rules speak of. One mapped instance, such as `load[2]`, counts as its task."""
    for rule in check["must"]:
        lists = [rule.get(key, ()) for key in _ABOUT_TASKS] + [
            names for key in _ABOUT_PAIRS for names in rule.get(key, {}).values()
        ]
        lists += [rule.get(clause, {}).get(kind, ()) for clause in ("when", "even_if") for kind in (*FAULTS, "choose")]
        for names in lists:
            if isinstance(names, str):
                raise Refusal(f"Write [{names}] with its brackets: a list of tasks is wanted there.")
            yield from (qualified(rule, split_name(name)[0]) for name in names)


def _validate_expectations(rule: Json) -> None:
    if "runs" not in rule and not any(rule.get(key) for key in EXPECTATIONS):
        raise Refusal(f"The rule {rule['should']!r} expects nothing. Add one of {', '.join(EXPECTATIONS)}.")
    local = [name for key in _ABOUT_TASKS for name in rule.get(key, ())]
    local += [name for key in ("waits", "needs") for names in rule.get(key, {}).values() for name in names]
    if foreign := [name for name in local if "/" in name]:
        raise Refusal(f"An expectation speaks of one DAG. Name it with `dag`, and write `{foreign[0]}` without it.")
    for states in by_task(rule.get("states", {})).values():
        for state in states if isinstance(states, list) else [states]:
            if state not in (*TASK_STATES, AS_SOLUTION):
                raise Refusal(f"{state!r} is no final state. Choose from {', '.join(TASK_STATES)}.")
    if not {*rule.get("dates", ())} <= {*DATE_FIELDS}:
        raise Refusal(f"Under `dates`, list some of {', '.join(DATE_FIELDS)}.")
    if not isinstance(rule.get("rows", ""), str):
        require_keys(rule["rows"], "`rows`", required=["of", "query"], optional=["are", "says"])

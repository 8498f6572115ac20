"""Reads and checks a scenario. `web/protocol.ts` says what each key means."""

from collections.abc import Collection, Mapping
from dataclasses import fields, replace
from datetime import date, datetime
from typing import Any

from dagschool.engine.graph import Graph
from dagschool.engine.names import split_name
from dagschool.errors import Refusal
from dagschool.execution.overrides import Overrides
from dagschool.schedules.dates import in_utc

Json = Mapping[str, Any]

# Each kind of step, and the keys that may go with it besides `at`.
STEPS = {
    "trigger": {"conf"},
    "unpause_until": set(),
    "backfill": {"reprocess"},
    "clear": {"run", "downstream", "exactly"},
    "mark": {"run"},
    "sql": set(),
    "suppose": set(),
    "deploy": set(),
}
MAKE_RUNS = {"trigger", "unpause_until", "backfill"}
_OTHER_KEYS = {"dag", "what_if", "stand_ins", "airflow2", "warehouse", "logical_date", "steps", "order"}


_TASK_KEYS = {each.name for each in fields(Overrides)} - {"params"}
_SETTINGS = {*_TASK_KEYS, "params", "variables", "pools"}  # what a `suppose` step can change
_LISTS = ("fail", "skip", "succeed")
_MAXIMUM = {"flaky": 1000, "lengths": 1024, "minutes": 600_000, "pools": 100_000}


def overridden(overrides: Overrides, changes: Json, graph: Graph) -> Overrides:
    for key in _TASK_KEYS & changes.keys():
        require_tasks(graph, changes[key], graph.groups if key == "lengths" else ())
    found: dict[str, Any] = {key: changes[key] for key in {*_TASK_KEYS, "params"} & changes.keys()}
    found |= {key: frozenset(changes[key]) for key in _LISTS if key in changes}
    return replace(overrides, **found)


def _check_settings(given: Json) -> None:
    for key in _SETTINGS & given.keys():
        _require_kind(given, key, key in _LISTS)
        if key in _MAXIMUM:
            _require_amounts(key, given[key])


def _require_amounts(key: str, amounts: Any) -> None:
    for name, amount in amounts.items():
        if not isinstance(amount, float | int if key == "minutes" else int) or not 0 <= amount <= _MAXIMUM[key]:
            raise Refusal(
                f"In a scenario, {key} of {name} is a number from 0 to {_MAXIMUM[key]:,}, and not {amount!r}."
            )


def check(scenario: Json) -> None:
    _require_keys(scenario, _SETTINGS | _OTHER_KEYS, "A scenario")
    _check_settings(scenario)
    _require_kind(scenario, "steps")
    for step in scenario.get("steps", ()):
        _require_keys(step, {verb(step), "at"} | STEPS[verb(step)], f"A {verb(step)} step")
        _require_keys(step.get("suppose", {}), _SETTINGS, "A suppose step")
        _check_settings(step.get("suppose", {}))
        _require_kind(step, "clear")
        _require_kind(step, "mark", is_list=False)
        _require_kind(step, "conf", is_list=False)
        if "backfill" in step and not (isinstance(step["backfill"], list | tuple) and step["backfill"]):
            raise Refusal(f"A backfill step lists its first and last date, and {step['backfill']!r} does not.")


def _require_kind(given: Json, key: str, is_list: bool = True) -> None:
    """Otherwise a task's id in place of a list would be read letter by letter."""
    if key in given and not isinstance(given[key], list | tuple | set if is_list else Mapping):
        raise Refusal(f"In a scenario, {key} is a {'list' if is_list else 'mapping'}, and not {given[key]!r}.")


def verb(step: Json) -> str:
    verbs = [key for key in (step if isinstance(step, Mapping) else ()) if key in STEPS]
    if len(verbs) != 1:
        raise Refusal(f"A step does exactly one of {', '.join(STEPS)}, and {step!r} does not.")
    return verbs[0]


def _require_keys(given: object, known: set[str], what: str) -> None:
    if not isinstance(given, Mapping):
        raise Refusal(f"{what} is a mapping, and {given!r} is not.")
    if unknown := sorted(given.keys() - known):
        raise Refusal(f"{what} has no key {unknown[0]!r}. It takes {', '.join(sorted(known))}.")


def require_tasks(graph: Graph, names: Collection[str], others: Collection[str] = ()) -> None:
    for name in names:
        if (task_id := split_name(name)[0]) not in graph.tasks and task_id not in others:
            from difflib import get_close_matches

            advice = "".join(f" Did you mean {match}?" for match in get_close_matches(task_id, graph.tasks, n=1))
            raise Refusal(f"The DAG {graph.dag_id} has no task {task_id}.{advice}")


def instant(value: object) -> datetime:
    """A date or a time in ISO form. Without an offset it is UTC."""
    try:
        return in_utc(
            datetime.fromisoformat(value.isoformat() if isinstance(value, date) else str(value).strip().upper())
        )
    except (ValueError, OverflowError):
        raise Refusal(f"{value!r} is not a date. Write it as 2026-03-13 or 2026-03-13T06:00:00+00:00.") from None

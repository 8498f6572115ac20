"""Reads and checks a scenario. `protocol.scenario` says what each key means."""

from collections.abc import Collection, Mapping
from dataclasses import fields, replace
from datetime import date, datetime
from typing import Any

from dagschool.engine.graph import Graph
from dagschool.engine.names import split_name
from dagschool.errors import Refusal
from dagschool.execution.overrides import Overrides
from dagschool.protocol.scenario import Scenario
from dagschool.protocol.validation import validate
from dagschool.schedules.dates import in_utc

Json = Mapping[str, Any]

# Each kind of step, and the keys that may go with it besides `at`, `dag` and `together`.
STEPS = {
    "trigger": {"conf"},
    "unpause_until": set(),
    "backfill": {"reprocess"},
    "clear": {"run", "downstream", "exactly"},
    "mark": {"run"},
    "mark_run": {"run"},
    "paused": set(),
    "sql": set(),
    "suppose": set(),
    "deploy": set(),
}
MAKE_RUNS = {"trigger", "unpause_until", "backfill"}


TASK_KEYS = [each.name for each in fields(Overrides) if each.name != "params"]
_SETTINGS = {*TASK_KEYS, "params", "variables", "pools"}  # what a `suppose` step can change
_LISTS = ("fail", "skip", "succeed")
_MAXIMUM = {"flaky": 1000, "lengths": 1024, "minutes": 600_000, "pools": 100_000}


def overridden(overrides: Overrides, changes: Json, graph: Graph, is_target: bool = True) -> Overrides:
    """Takes what the changes say of this DAG's tasks. One that is no target takes only the names with its id."""
    found: dict[str, Any] = {"params": changes["params"]} if "params" in changes and is_target else {}
    for key in changes.keys() & TASK_KEYS:
        own = names_in(graph, changes[key], is_target)
        if own or is_target:
            found[key] = frozenset(own.values()) if key in _LISTS else {own[name]: changes[key][name] for name in own}
    return replace(overrides, **found)


def names_in(graph: Graph, names: Collection[str], is_target: bool = True) -> dict[str, str]:
    """Each name that means a task or a group of this DAG, with that name less any `dag_id/` before it."""
    parts = {name: str(name).rpartition("/") for name in names}
    own = {
        name: bare for name, (dag_id, _, bare) in parts.items() if dag_id == graph.dag_id or (is_target and not dag_id)
    }
    return {name: bare for name, bare in own.items() if split_name(bare)[0] in graph.tasks or bare in graph.groups}


def for_graph(scenario: Json, graph: Graph) -> dict[str, Any]:
    """Without what it says of tasks that this DAG does not have."""
    own = {key: names_in(graph, scenario[key]) for key in scenario.keys() & TASK_KEYS}
    return {**scenario} | {
        key: list(names) if key in _LISTS else {name: scenario[key][name] for name in names}
        for key, names in own.items()
    }


def named_tasks(changes: Json) -> list[str]:
    return [name for key in sorted(changes.keys() & TASK_KEYS) for name in changes[key]]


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
    _require_keys(scenario, set(Scenario.__optional_keys__), "A scenario")
    for key, expected in (("dag", str | None), ("warehouse", str), ("order", list[str])):
        if key in scenario:
            validate(scenario[key], expected, key)
    _check_settings(scenario)
    _require_kind(scenario, "steps")
    for step in scenario.get("steps", ()):
        _require_keys(step, {verb(step), "at", "dag", "together"} | STEPS[verb(step)], f"A {verb(step)} step")
        _require_keys(step.get("suppose", {}), _SETTINGS, "A suppose step")
        _check_settings(step.get("suppose", {}))
        _require_kind(step, "clear")
        _require_kind(step, "mark", is_list=False)
        _require_kind(step, "conf", is_list=False)
        if not isinstance(step.get("paused", False), bool):
            raise Refusal(f"In a step, paused is true or false, and not {step['paused']!r}.")
        if step.get("mark_run", "failed") not in ("success", "failed"):
            raise Refusal(f"A run can be marked success or failed, and not {step['mark_run']!r}.")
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


def makes_default_run(scenario: Json) -> bool:
    """Whether the first scheduled run is made for it, as nothing in it makes a run."""
    return not scenario.get("logical_date") and MAKE_RUNS.isdisjoint(map(verb, scenario.get("steps", ())))


def _require_keys(given: object, known: set[str], what: str) -> None:
    if not isinstance(given, Mapping):
        raise Refusal(f"{what} is a mapping, and {given!r} is not.")
    if unknown := sorted(given.keys() - known):
        raise Refusal(f"{what} has no key {unknown[0]!r}. It takes {', '.join(sorted(known))}.")


def require_tasks(graphs: Mapping[str, Graph], targets: Collection[str], names: Collection[str]) -> None:
    found = {name for dag_id, graph in graphs.items() for name in names_in(graph, names, dag_id in targets)}
    for name in (name for name in names if name not in found):
        from difflib import get_close_matches

        dag_id, _, bare = str(name).rpartition("/")
        if dag_id and dag_id not in graphs:
            raise Refusal(f"There is no DAG named {dag_id}. Choose from {', '.join(graphs)}.")
        searched, task_id = [dag_id] if dag_id else list(targets), split_name(bare)[0]
        known = [other for each in searched for other in graphs[each].tasks]
        advice = "".join(f" Did you mean {match}?" for match in get_close_matches(task_id, known, n=1))
        lacks = f"The DAG {searched[0]} has no task" if len(searched) == 1 else "No DAG has a task"
        raise Refusal(f"{lacks} {task_id}.{advice}")


def instant(value: object) -> datetime:
    """A date or a time in ISO form. Without an offset it is UTC."""
    try:
        return in_utc(
            datetime.fromisoformat(value.isoformat() if isinstance(value, date) else str(value).strip().upper())
        )
    except (ValueError, OverflowError):
        raise Refusal(f"{value!r} is not a date. Write it as 2026-03-13 or 2026-03-13T06:00:00+00:00.") from None

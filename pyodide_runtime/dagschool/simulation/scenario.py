"""Reads and checks a scenario. `web/protocol.ts` says what each key means."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, fields, replace
from datetime import date, datetime
from typing import Any, Self

from dagschool.engine.graph import Graph
from dagschool.engine.run import Instance
from dagschool.errors import Refusal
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
_OTHER_KEYS = {"dag", "what_if", "stand_ins", "airflow2", "warehouse", "logical_date", "steps", "order"}


@dataclass(frozen=True)
class Suppositions:
    fail: Collection[str] = frozenset()
    skip: Collection[str] = frozenset()
    succeed: Collection[str] = frozenset()
    flaky: Mapping[str, int] = field(default_factory=dict)
    choose: Mapping[str, Any] = field(default_factory=dict)
    lengths: Mapping[str, int] = field(default_factory=dict)
    minutes: Mapping[str, float] = field(default_factory=dict)
    params: Mapping[str, Any] = field(default_factory=dict)
    variables: Mapping[str, str] = field(default_factory=dict)
    pools: Mapping[str, int] = field(default_factory=dict)

    def updated(self, changes: Json, graph: Graph) -> Self:
        found: dict[str, Any] = {}
        for key in _SUPPOSED & changes.keys():
            value, is_list = changes[key], key in ("fail", "skip", "succeed")
            _require_kind(changes, key, is_list)
            if key not in ("params", "variables", "pools"):
                require_tasks(graph, value, graph.groups if key == "lengths" else ())
            if key in ("flaky", "lengths", "minutes", "pools"):
                _require_amounts(key, value)
            found[key] = frozenset(value) if is_list else value
        return replace(self, **found)


_SUPPOSED = {each.name for each in fields(Suppositions)}
_MOST = {"flaky": 1000, "lengths": 1024, "minutes": 600_000, "pools": 100_000}


def _require_amounts(key: str, amounts: Any) -> None:
    for name, amount in amounts.items():
        if not isinstance(amount, float | int if key == "minutes" else int) or not 0 <= amount <= _MOST[key]:
            raise Refusal(f"In a scenario, {key} of {name} is a number from 0 to {_MOST[key]:,}, and not {amount!r}.")


def check(scenario: Json) -> None:
    _require_keys(scenario, _SUPPOSED | _OTHER_KEYS, "A scenario")
    _require_kind(scenario, "steps")
    for step in scenario.get("steps", ()):
        _require_keys(step, {verb(step), "at"} | STEPS[verb(step)], f"A {verb(step)} step")
        _require_keys(step.get("suppose", {}), _SUPPOSED, "A suppose step")
        _require_kind(step, "clear")
        _require_kind(step, "mark", is_list=False)


def _require_kind(given: Json, key: str, is_list: bool = True) -> None:
    """Otherwise a task's id in place of a list would be read letter by letter."""
    if key in given and not isinstance(given[key], list | tuple | set if is_list else Mapping):
        raise Refusal(f"In a scenario, {key} is a {'list' if is_list else 'mapping'}, and not {given[key]!r}.")


def verb(step: Json) -> str:
    verbs = [key for key in step if key in STEPS]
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
        if (task_id := str(name).partition("[")[0]) not in graph.tasks and task_id not in others:
            from difflib import get_close_matches

            advice = "".join(f" Did you mean {match}?" for match in get_close_matches(task_id, graph.tasks, n=1))
            raise Refusal(f"The DAG {graph.dag_id} has no task {task_id}.{advice}")


def key_in(names: Collection[str], instance: Instance) -> str | None:
    """How a supposition names this instance, if it does: as `id[2]` or as the whole task."""
    if not names:
        return None
    return next((name for name in (instance.name, instance.task.task_id) if name in names), None)


def instant(value: object) -> datetime:
    """A date or a time in ISO form. Without an offset it is UTC."""
    try:
        return in_utc(
            datetime.fromisoformat(value.isoformat() if isinstance(value, date) else str(value).strip().upper())
        )
    except (ValueError, OverflowError):
        raise Refusal(f"{value!r} is not a date. Write it as 2026-03-13 or 2026-03-13T06:00:00+00:00.") from None

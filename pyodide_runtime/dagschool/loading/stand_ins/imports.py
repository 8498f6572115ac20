"""Answers an import that would fail, with whatever is here and a stand-in for the rest."""

import builtins
import sys
from collections.abc import Callable, Iterator, Sequence
from types import CodeType, SimpleNamespace
from typing import Any

from dagschool.loading.airflow_modules import CURRENT, REMOVED
from dagschool.loading.stand_ins import airflow2
from dagschool.loading.stand_ins.unknown import Unknown
from dagschool.sdk.assets import Asset
from dagschool.sdk.environment import current


def import_with_stand_ins(name: str, wanted: Sequence[str], attempt: Callable[[str, Sequence[str]], Any]) -> Any:
    note = current().note
    if not wanted:
        note(f"{name} is not here, so a stand-in takes its place.", kind="stand_in")
        return attempt("airflow", ()) if name.startswith("airflow.") else Unknown(name.partition(".")[0])
    if name in REMOVED:
        note(f"{name} was removed in Airflow 3. {REMOVED[name]}", kind="change")
    elif airflow2.is_gone(name) and not any(map(_new_home, wanted)):
        note(f"{name} is gone in Airflow 3. Look for what it held in a provider package.", kind="change")
    if "*" in wanted:
        note(f"{name} is not here, so each name that the file does not define is a stand-in.", kind="stand_in")
        return SimpleNamespace(**{each: Unknown(each) for each in _undefined_names()})
    return SimpleNamespace(**{each: _one(name, each, attempt) for each in wanted})


def _one(module: str, name: str, attempt: Callable[[str, Sequence[str]], Any]) -> object:
    note = current().note
    if name == "Dataset" and module.startswith("airflow"):
        note("Dataset is called Asset in Airflow 3. Import it from airflow.sdk.", kind="change")
        return Asset
    if module in REMOVED and name in airflow2.NAMES:
        return airflow2.NAMES[name]
    if (module, name) == ("airflow.utils.decorators", "apply_defaults"):
        note("apply_defaults was removed in Airflow 3. Delete it: defaults are always applied.", kind="change")
        return lambda function: function
    try:
        return getattr(attempt(module, [name]), name)
    except (ImportError, AttributeError):
        in_core = module.startswith("airflow.") and not module.startswith("airflow.providers.")
        if not in_core or not (home := _new_home(name)):
            note(f"{f'{module}.{name}'.lstrip('.')} is not here, so a stand-in takes its place.", kind="stand_in")
            return Unknown(name)
    if module not in REMOVED:
        note(f"In Airflow 3, import {name} from {home}.", kind="change")
    return getattr(attempt(home, [name]), name)


def _new_home(name: str) -> str | None:
    """Where Airflow 3 keeps an operator, a base class or a wiring helper that has moved."""
    if not name.endswith(("Operator", "Sensor", "BaseHook", "WeekDay", "chain", "cross_downstream")):
        return None
    homes = (module for module in CURRENT if module.startswith(("airflow.sdk", "airflow.providers.")))
    return next((module for module in homes if name in CURRENT[module]), None)


def _undefined_names() -> set[str]:
    frame = sys._getframe()
    while frame.f_back and not current().owns(frame.f_globals):
        frame = frame.f_back
    return set(_names_in(frame.f_code)) - frame.f_globals.keys() - vars(builtins).keys()


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names_in(inner)

"""Answers an import that would fail, with whatever is here and a stand-in for the rest."""

import builtins
import sys
from collections.abc import Callable, Iterator, Sequence
from types import CodeType, SimpleNamespace
from typing import Any

from dagschool.loading.stand_ins.state import stand_in_state
from dagschool.loading.stand_ins.unknown import Unknown
from dagschool.sdk.environment import current


def import_with_stand_ins(name: str, wanted: Sequence[str], attempt: Callable[[str, Sequence[str]], Any]) -> Any:
    note = current().note
    if not wanted:
        note(f"{name} is not here, so a stand-in takes its place.", kind="stand_in")
        return attempt("airflow", ()) if name.startswith("airflow.") else Unknown(name.partition(".")[0])
    if "*" in wanted:
        note(f"{name} is not here, so each name that the file does not define is a stand-in.", kind="stand_in")
        return SimpleNamespace(**{each: Unknown(each) for each in _undefined_names()})
    return SimpleNamespace(**{each: _one(name, each, attempt) for each in wanted})


def _one(module: str, name: str, attempt: Callable[[str, Sequence[str]], Any]) -> object:
    try:
        return getattr(attempt(module, [name]), name)
    except (ImportError, AttributeError):
        current().note(f"{f'{module}.{name}'.lstrip('.')} is not here, so a stand-in takes its place.", kind="stand_in")
        if module.partition(".")[0] == "airflow":
            stand_in_state().from_airflow.add(name)
        return Unknown(name)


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

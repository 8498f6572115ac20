"""Checks a value against one of these types. A library for it would have to load before the first cell could run."""

from collections.abc import Mapping, Sequence
from datetime import date
from reprlib import repr as short_repr
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from dagschool.errors import Refusal
from dagschool.protocol.scenario import Scenario

_WORDS = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    date: "a date",
    NoneType: "null",
}
_LISTS = (list, tuple, Sequence)


def validate(value: Any, expected: Any, path: str) -> None:
    """Raise a Refusal that names the first field that is missing or of the wrong type."""
    options = get_args(expected) if get_origin(expected) in (Union, UnionType) else (expected,)
    if not (fitting := [option for option in options if _fits(value, option)]):
        wanted = " or ".join(dict.fromkeys(map(_in_words, options)))
        raise Refusal(f"`{path}` must be {wanted}, and not {short_repr(value)}.")
    if not (complete := [option for option in fitting if not _missing(value, option)]):
        needs = ", or ".join(" and ".join(f"`{key}`" for key in _missing(value, option)) for option in fitting)
        raise Refusal(f"`{path}` needs {needs}.")
    _validate_parts(value, complete[0], path)


def _validate_parts(value: Any, expected: Any, path: str) -> None:
    if is_typeddict(expected) and expected is not Scenario:  # `simulation.scenario` checks its parts, for every caller.
        for key, field in get_type_hints(expected).items():
            if value.get(key) is not None or key in expected.__required_keys__:
                validate(value[key], field, f"{path}.{key}")
    elif get_origin(expected) in _LISTS:
        for index, item in enumerate(value):
            validate(item, get_args(expected)[0], f"{path}[{index}]")
    elif get_origin(expected) in (dict, Mapping):
        for key, item in value.items():
            validate(item, get_args(expected)[1], f"{path}.{key}")


def _fits(value: object, expected: Any) -> bool:
    kind = get_origin(expected) or expected
    if kind is Literal:
        return value in get_args(expected)
    if kind in _LISTS:
        return isinstance(value, list | tuple)
    if is_typeddict(kind):
        return isinstance(value, Mapping)
    if kind in (int, float):
        return isinstance(value, int | kind) and not isinstance(value, bool)
    return kind is Any or isinstance(value, kind)


def _missing(value: Any, expected: Any) -> list[str]:
    return sorted(expected.__required_keys__ - value.keys()) if is_typeddict(expected) else []


def _in_words(expected: Any) -> str:
    if get_origin(expected) is Literal:
        return " or ".join(get_args(expected))
    return _WORDS.get(expected, "a list" if get_origin(expected) in _LISTS else "a mapping")

"""XCom: the values that tasks leave for each other, which go through serialisation on the way."""

import dataclasses
from copy import deepcopy
from datetime import date, timedelta, tzinfo
from enum import Enum
from math import isfinite
from typing import Any

from dagschool.engine.run import Run
from dagschool.engine.states import FINISHED, State
from dagschool.sdk.xcom_arg import RETURN_KEY, LazySequence

_PLAIN = frozenset({type(None), bool, int, float, str})
_ALSO_KEPT = frozenset({"Decimal", "UUID", "DataFrame"})
_NOT_SERIALIZABLE = frozenset(
    {"Duration", "Interval", "Proxy"}
)  # they pass for a timedelta or a date, but not with XCom


def round_trip(value: Any, reading: bool = False, allow_nan: bool = False) -> Any:
    """What comes back after a value is stored: a copy, with dict keys turned into strings."""
    if isinstance(value, float) and not (allow_nan or isfinite(value)):
        raise ValueError(f"XCom stores JSON, which has no {value}. Return None instead.")
    if type(value) in _PLAIN:
        return value
    if type(value).__name__ in _NOT_SERIALIZABLE:
        raise _not_serializable(value)
    if isinstance(value, dict):
        if "__classname__" in value or "__id__" in value:
            raise AttributeError("XCom reserves the keys __classname__ and __id__. Use another.")
        return {str(key): round_trip(item, reading, allow_nan) for key, item in value.items()}
    if isinstance(value, list | LazySequence):
        return [round_trip(item, reading, allow_nan) for item in value]
    for collection in tuple, set, frozenset:
        if isinstance(value, collection):
            return collection(round_trip(item, reading, allow_nan) for item in value)
    if isinstance(value, str | int | float):
        return value.value if isinstance(value, Enum) else value
    if isinstance(value, date | timedelta | tzinfo):
        return value
    if type(value).__name__ in _ALSO_KEPT:
        return deepcopy(value)
    if dataclasses.is_dataclass(value) or hasattr(value, "serialize"):
        if reading:
            raise ImportError(
                f"{type(value).__name__} is not in allowed_deserialization_classes, so Airflow stores it but will not "
                "read it back. Return plain data, such as a dict."
            )
        return deepcopy(value)
    raise _not_serializable(value)


def _as_python_json(value: Any, is_inner: bool = False) -> Any:
    if isinstance(value, dict):
        return {_json_key(key): _as_python_json(item, True) for key, item in value.items()}
    if isinstance(value, list) or (is_inner and isinstance(value, tuple)):
        return [_as_python_json(item, True) for item in value]
    if type(value).__name__ == "UUID":
        raise _not_serializable(value)
    return type(value)(str(float(value))) if type(value).__name__ == "Decimal" else value


def _json_key(key: object) -> object:
    return "null" if key is None else str(key).lower() if isinstance(key, bool) else key


def _not_serializable(value: object) -> TypeError:
    kind = type(value).__name__
    return TypeError(f"XCom cannot serialize an object of type {kind}. Return plain data, such as a dict.")


class RunXComs:
    def __init__(self, run: Run, is_python_json: bool) -> None:
        self._run, self._is_python_json = run, is_python_json
        self.latest: dict[str, str] = {}  # by key, the task that pushed it last
        self.values: dict[str, dict[int, dict[str, Any]]] = {}  # by task id, then map index, then key
        self.reader = ""  # the task that is running
        self.is_in_try = False
        self.reads: set[tuple[str, str]] = set()  # who looked at whose values, for the race search

    def push(self, task_id: str, map_index: int, key: str, value: Any) -> None:
        value = round_trip(_as_python_json(value), allow_nan=True) if self._is_python_json else round_trip(value)
        self.values.setdefault(task_id, {}).setdefault(map_index, {})[key] = value
        self.latest[key] = task_id

    def forget(self, task_id: str, map_index: int) -> None:
        self.values.get(task_id, {}).pop(map_index, None)

    def forget_result(self, task_id: str, map_index: int, was_spread: bool) -> None:
        """Takes back a return value, and leaves what the code pushed by itself."""
        pushed = self.values.get(task_id, {}).get(map_index, {})
        result = pushed.pop(RETURN_KEY, {})
        for key in result if was_spread else ():
            del pushed[key]

    def is_finished(self, task_id: str) -> bool:
        return self._run.states([task_id]) <= FINISHED

    def one(self, task_id: str, key: str, map_index: int, default: Any = None) -> Any:
        if not (instances := self._run.instances.get(task_id)):
            return default
        self.reads.add((self.reader or task_id, task_id))
        pushed = self.values.get(task_id, {}).get(map_index, {})
        if key not in pushed:
            return default
        # A try's code runs when it starts, but nobody else may see its return value before it ends.
        state = instances[max(map_index, 0)].state
        hidden = state is State.REMOVED or (state is State.RUNNING and key == RETURN_KEY and task_id != self.reader)
        return default if hidden else round_trip(pushed[key], reading=self.is_in_try, allow_nan=True)

    def every(self, task_id: str, key: str) -> list[Any]:
        """The values of all instances that pushed this key, in order."""
        missing = object()
        found = (self.one(task_id, key, i.map_index, missing) for i in self._run.instances.get(task_id, ()))
        return [value for value in found if value is not missing]

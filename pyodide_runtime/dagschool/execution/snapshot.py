"""Tells whether a try has changed anything that its code can reach.

It follows the names in the project's functions and classes, and reads each value as `pickle` would. That protocol gives
the state of any object, whatever its type. A value that cannot be read is assumed to change.
"""

import gc
import pickle
import sys
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from copy import deepcopy
from datetime import timedelta
from functools import lru_cache, partial
from io import BytesIO
from types import BuiltinFunctionType, CodeType, FunctionType, MappingProxyType, MethodType, ModuleType
from typing import Any, NamedTuple

from dagschool.sdk.dependencies import DependencyMixin
from dagschool.sdk.environment import Environment

_UNSET, _UNREADABLE = object(), object()
IMMUTABLE = frozenset({type(None), bool, int, float, str, timedelta})
_CONTAINERS = frozenset({tuple, list, dict})
_METHODS = (MethodType, BuiltinFunctionType)
_BY_IDENTITY = (FunctionType, type, ModuleType, DependencyMixin)
_READ_ANY_GLOBAL = frozenset({"globals", "eval", "exec"})


class _Variable(NamedTuple):
    name: str
    get: Callable[[], Any]
    set: Callable[[Any], object]
    state: object


class Snapshot:
    def __init__(self, environment: Environment, roots: Mapping[str, object]) -> None:
        self._environment = environment
        self._variables: list[_Variable] = []
        self._seen: dict[int, object] = {}  # which keeps each alive, so that no other gets its id
        self._todo: list[Any] = []
        self._names: set[str] = set()
        self.reaches_own_code = False  # whether any of the project's functions, classes or modules is within reach
        self.libraries: list[dict[str, Any]] = []  # the namespaces of the other modules that the code uses
        for name, value in roots.items():
            if not self.is_known_by_identity(value):
                self._watch(name, lambda value=value: value, id)  # type: ignore[misc]
        while self._todo:
            self._follow(self._todo.pop())

    def library_attributes(self) -> list[tuple[dict[str, Any], str]]:
        """Those that the code names, and so might set."""
        return [(namespace, name) for namespace in self.libraries for name in self._names if not name.startswith("__")]

    def changed(self) -> list[str]:
        """The names of the variables that have changed, and an empty one for each that might have."""
        return [
            "" if before is _UNREADABLE else name
            for name, get, _, before in self._variables
            if (state := self._state(get())) is _UNREADABLE or state != before
        ]

    def copies(self) -> Callable[[], None]:
        """For code that cannot be imported again: returns a function that sets each changed variable to a copy."""
        saved = []
        for variable in self._variables:
            if (value := variable.get()) is not _UNSET:
                with suppress(Exception):
                    saved.append((variable, deepcopy(value)))

        def restore() -> None:
            for variable, value in saved:
                if self._state(variable.get()) != variable.state:
                    variable.set(value)

        return restore

    def _watch(self, name: str, get: Callable[[], Any], set_: Callable[[Any], object]) -> None:
        self._variables.append(_Variable(name, get, set_, self._state(get())))

    def _state(self, value: Any) -> object:
        if type(value) in IMMUTABLE or value is _UNSET:
            return (value,)
        if type(value) in _CONTAINERS and not value:
            return type(value)
        if self.is_known_by_identity(value):
            return id(value)
        try:
            _Reader(buffer := BytesIO(), self).dump(value)
        except Exception:
            return _UNREADABLE
        return buffer.getvalue()

    def is_known_by_identity(self, value: Any) -> bool:
        """Code, which is followed instead, and Airflow's own objects."""
        if id(value) in self._seen:
            return True
        if isinstance(value, _METHODS):
            module = sys.modules.get(value.__module__ or type(value.__self__).__module__.lstrip("_"))
            if getattr(module, value.__name__, None) is not value:  # a method, and no library's function
                return False
        elif not isinstance(value, _BY_IDENTITY) and not type(value).__module__.startswith("dagschool."):
            return False
        self._seen[id(value)] = value
        self._todo.append(value)
        return True

    def _follow(self, value: Any) -> None:
        if isinstance(value, ModuleType):
            if self._environment.owns(vars(value)):
                self.reaches_own_code = True
                self._watch_names(vars(value), list(vars(value)))
            else:
                self.libraries.append(vars(value))
        elif isinstance(value, type):
            if self._environment.owns(getattr(sys.modules.get(value.__module__), "__dict__", {})):
                self.reaches_own_code = True
                self._watch(value.__name__, partial(_class_attributes, value), partial(_set_attributes, value))
        elif isinstance(value, FunctionType) and self._environment.owns(value.__globals__):
            self.reaches_own_code = True
            self._follow_function(value)
        elif wrapped := getattr(value, "__dict__", {}).get("__wrapped__"):
            self._state(wrapped)
        elif isinstance(value, FunctionType | MethodType | BuiltinFunctionType):
            self.libraries.append({})

    def _follow_function(self, function: FunctionType) -> None:
        names = _names_in(function.__code__)
        self._names |= names
        self._watch_names(function.__globals__, list(function.__globals__) if names & _READ_ANY_GLOBAL else names)
        for name in names & sys.modules.keys():  # it may import them itself
            self._state(sys.modules[name])
        for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
            self._watch(name, partial(_contents, cell), partial(setattr, cell, "cell_contents"))
        self._watch(function.__name__, partial(_function_attributes, function), id)

    def _watch_names(self, namespace: dict[str, Any], names: Iterable[str]) -> None:
        for name in names:
            if not name.startswith("__"):
                self._watch(name, partial(namespace.get, name, _UNSET), partial(namespace.__setitem__, name))


class _Reader(pickle.Pickler):
    """What it writes is only ever compared, so `id` serves as the function that would rebuild a value."""

    def __init__(self, file: BytesIO, snapshot: Snapshot) -> None:
        super().__init__(file)
        self._snapshot = snapshot

    def reducer_override(self, value: Any) -> Any:
        if value is id:
            return NotImplemented
        if self._snapshot.is_known_by_identity(value):
            return id, (id(value),)
        # Descriptors, bound methods and caches have no state to pickle, but the garbage collector sees what they hold.
        is_opaque = hasattr(type(value), "__get__") or isinstance(value, MappingProxyType | MethodType)
        if is_opaque or isinstance(reduced := value.__reduce_ex__(pickle.HIGHEST_PROTOCOL), str):
            return id, (), gc.get_referents(value)
        return reduced


def _function_attributes(function: FunctionType) -> object:
    parts = function.__defaults__, function.__kwdefaults__, vars(function)
    return parts if any(parts) else None


def _class_attributes(cls: type) -> dict[str, Any]:
    """Python keeps caches of its own under the special names."""
    own = {name: value for name, value in vars(cls).items() if callable(value) or not name.startswith(("__", "_abc"))}
    return own | {"__bases__": cls.__bases__}


def _set_attributes(cls: type, attributes: Mapping[str, Any]) -> None:
    for name, value in attributes.items():
        setattr(cls, name, value)


@lru_cache(maxsize=1024)
def _names_in(code: CodeType) -> frozenset[str]:
    """With the words in its text, which `setattr` may be given."""
    words = (constant for constant in code.co_consts if isinstance(constant, str) and constant.isidentifier())
    inner = (_names_in(constant) for constant in code.co_consts if isinstance(constant, CodeType))
    return frozenset(code.co_names).union(words, *inner)


def _contents(cell: Any) -> object:
    try:
        return cell.cell_contents
    except ValueError:
        return _UNSET

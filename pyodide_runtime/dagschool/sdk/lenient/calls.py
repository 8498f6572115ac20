"""Keeps a file going when a call or a lookup fails for want of a file, a network or a real value.

`rewriting.py` has the file call these helpers.
"""

import builtins
import os
from collections.abc import Callable, Mapping
from datetime import UTC
from typing import Any

from dagschool.sdk import guest
from dagschool.sdk.lenient.unknown import Unknown
from dagschool.sdk.running.virtual_time import VirtualDate, VirtualDatetime

Shape = tuple["Shape", ...] | None  # of the names that a value is unpacked into

# These look at the frame that calls them, so nothing may come between.
_FRAME_READERS = (super, globals, locals, vars, dir, eval, exec, builtins.__build_class__)
_FILE_MODULES = ("glob", "pathlib", "os", "posix", "nt", "genericpath", "posixpath", "ntpath")
_LISTINGS = ("glob", "iglob", "rglob", "iterdir", "listdir", "scandir", "walk")
_FILE_TESTS = ("exists", "isfile", "isdir", "is_file", "is_dir")


def guarded(function: Any) -> Any:
    module, name = str(getattr(function, "__module__", "")), getattr(function, "__name__", "a call")
    ours = module.startswith("dagschool.") and function is not VirtualDatetime and function is not VirtualDate
    if ours or module == guest.current().module_name or function in _FRAME_READERS:
        return function
    owner = getattr(function, "__self__", None)
    if function is os.getenv or (owner is os.environ and name == "get"):
        return _getenv

    def call(*args: Any, **kwargs: Any) -> Any:
        unknown = next((value for value in (*args, *kwargs.values()) if isinstance(value, Unknown)), None)
        if name == "get" and isinstance(owner, Mapping) and args and isinstance(args[0], Unknown):
            return item(owner, args[0])
        try:
            result = function(*args, **_in_a_known_zone(kwargs))
            if module.partition(".")[0] in _FILE_MODULES:
                result = _of_files(name, result)
        except Exception as error:
            if isinstance(error, OSError):
                guest.current().note(f"{name}() needs a file or a network that is not here.", kind="stand_in")
                return Unknown(f"{name}()")
            if unknown is None:
                raise
            return Unknown(unknown._name)
        # A parser may hand a stand-in's text straight back, as YAML's does.
        return unknown if unknown is not None and type(result) is str and str.__eq__(result, unknown) else result

    return call


def _in_a_known_zone(arguments: dict[str, Any]) -> dict[str, Any]:
    for name in ("tz", "tzinfo"):
        if isinstance(zone := arguments.get(name), Unknown):
            message = f"The time zone comes from {zone._name}, which is not here, so it is taken to be UTC."
            guest.current().note(message, kind="not_simulated")
            return arguments | {name: UTC}
    return arguments


def _of_files(name: str, result: Any) -> Any:
    """A look for files that finds none raises no error, and would silently leave tasks out."""
    here = guest.current()
    if here.ti:
        return result
    if name in _FILE_TESTS and not result:
        here.note(f"{name}() finds no such file here. This may decide the graph's shape.", kind="shape")
    if name in _LISTINGS:
        found = list(result)
        return (found if isinstance(result, list) else iter(found)) if found else Unknown(f"{name}()")
    return result


def _getenv(key: str, default: Any = None) -> Any:
    if key not in os.environ and default is not None:
        guest.current().note(f"The environment variable {key} is not set, so its default is used.", kind="stand_in")
        return default
    return environment(key)


def environment(key: str) -> str:
    if key in os.environ:
        return os.environ[key]
    guest.current().note(f"The environment variable {key} is not set, so a stand-in takes its place.", kind="stand_in")
    return Unknown(key)


def item(container: Any, key: Any) -> Any:
    """What a dict holds under a key that is not here is not known either."""
    if isinstance(key, Unknown) and isinstance(container, Mapping) and key not in container:
        return Unknown(f"the entry for {key._name}")
    return container[key]


def unpacked(value: Any, shape: Shape) -> Any:
    """A stand-in has as many parts as the file unpacks it into."""
    if shape and isinstance(value, Unknown):
        value = tuple(value[index] for index in range(len(shape)))
    if shape and type(value) is tuple and len(value) == len(shape):
        return tuple(map(unpacked, value, shape))
    return value


def each_unpacked(values: Any, shape: Shape) -> Any:
    return (unpacked(value, shape) for value in values)


HELPERS: dict[str, Callable[..., Any]] = {
    f"__{helper.__name__}__": helper for helper in (guarded, environment, item, unpacked, each_unpacked)
}

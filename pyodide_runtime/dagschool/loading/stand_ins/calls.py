"""Keeps a file going when a call or a lookup fails for want of a file, a network or a real value.

`rewriting.py` has the file call these helpers.
"""

import builtins
import os
import sys
from collections.abc import Callable, Mapping
from datetime import UTC
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from dagschool.errors import Location
from dagschool.loading.deployed_paths import local_path
from dagschool.loading.stand_ins.state import stand_in_state
from dagschool.loading.stand_ins.unknown import TEXT_PREFIX, Unknown, note_default, note_guess
from dagschool.sdk import virtual_time
from dagschool.sdk.dag import DAG
from dagschool.sdk.environment import current
from dagschool.sdk.operators.stand_ins import StandIn
from dagschool.versions import OLD_ARGUMENTS

Shape = tuple["Shape", ...] | None  # of the names that a value is unpacked into

# These look at the frame that calls them, so nothing may come between.
_FRAME_READERS = (super, globals, locals, vars, dir, eval, exec, builtins.__build_class__)
_FILE_MODULES = ("glob", "pathlib", "os", "posix", "nt", "genericpath", "posixpath", "ntpath", "configparser")
_LISTINGS = ("glob", "iglob", "rglob", "iterdir", "listdir", "scandir", "walk")
_FILE_TESTS = ("exists", "isfile", "isdir", "is_file", "is_dir", "read")
_READERS = {*_LISTINGS, *_FILE_TESTS, "open", "read_text", "read_bytes"}


def safe_call(function: Any) -> Any:
    module, name = str(getattr(function, "__module__", "")), getattr(function, "__name__", "a call")
    ours = module.startswith("dagschool.") and module != virtual_time.__name__
    if ours or current().owns(getattr(function, "__globals__", {"__name__": module})) or function in _FRAME_READERS:
        return function
    if function is os._exit or function is os.abort:
        return sys.exit  # which ends this file's import, and not the others'
    owner = getattr(function, "__self__", None)
    if function is os.getenv or (owner is os.environ and name == "get"):
        return _getenv
    if owner is os.environ and name == "copy":
        return lambda: _Environment(os.environ)

    reads_files = name in _READERS and (function is open or module.partition(".")[0] in _FILE_MODULES)

    def call(*args: Any, **kwargs: Any) -> Any:
        unknown = next((value for value in (*args, *kwargs.values()) if isinstance(value, Unknown)), None)
        if name == "get" and isinstance(owner, Mapping) and args and isinstance(args[0], Unknown):
            return item(owner, args[0])
        try:
            only_reads = reads_files and set(str(kwargs.get("mode", "r"))) <= set("rbt")
            called, args = _on_local_files(function, args) if only_reads else (function, args)
            result = called(*args, **_in_a_known_zone(kwargs))
            if module.partition(".")[0] in _FILE_MODULES:
                result = _of_files(name, result, getattr(called, "__self__", None) or next(iter(args), None))
        except Exception as error:
            if isinstance(error, OSError) or type(error).__module__ == "configparser":
                current().note(f"{name}() needs a file or a network that is not here.", kind="stand_in")
                return Unknown(f"{name}()")
            if name == "import_module" and isinstance(error, ImportError):
                current().note(f"{args[0]} is not here, so a stand-in takes its place.", kind="stand_in")
                return Unknown(args[0])
            if unknown is None:
                raise
            return Unknown(unknown._name)
        # A parser may hand a stand-in's text straight back, as YAML's does.
        return unknown if unknown is not None and type(result) is str and str.__eq__(result, unknown) else result

    return call


def _on_local_files(function: Any, args: tuple[Any, ...]) -> tuple[Any, tuple[Any, ...]]:
    """The call, with the project's own copy of a file in place of the one on the server."""
    owner, here = getattr(function, "__self__", None), current()
    path = owner if isinstance(owner, Path) else args[0] if args else None
    is_writing = any(type(each) is str and each[:1] in "wax" and len(each) <= 3 for each in args[path is not owner :])
    if is_writing or here.ti or not isinstance(path, str | Path) or not (local := local_path(str(path), here)):
        return function, args
    here.note(f"{path} is taken to be the project's own copy.", kind="stand_in")
    return (getattr(local, function.__name__), args) if path is owner else (function, (str(local), *args[1:]))


def _in_a_known_zone(arguments: dict[str, Any]) -> dict[str, Any]:
    for name in ("tz", "tzinfo"):
        if isinstance(zone := arguments.get(name), Unknown):
            message = f"The time zone comes from {zone._name}, which is not here, so it is taken to be UTC."
            current().note(message, kind="not_simulated")
            return arguments | {name: UTC}
    return arguments


def _of_files(name: str, result: Any, path: object) -> Any:
    """A look for files that finds none raises no error, and would silently leave tasks out."""
    here = current()
    if here.ti:
        return result
    if name in _FILE_TESTS and not result and not _is_in_a_real_folder(path):
        here.note(f"{name}() finds no such file here. This may decide the graph's shape.", kind="shape")
    if name in _LISTINGS:
        found = list(result)
        return (found if isinstance(result, list) else iter(found)) if found else Unknown(f"{name}()")
    return result


def _is_in_a_real_folder(path: object) -> bool:
    """A file that a folder of the project lacks is really absent."""
    root = current().root
    return bool(
        root and isinstance(path, str | Path) and root in (folder := Path(path).parent).parents and folder.is_dir()
    )


def _getenv(key: str, default: Any = None) -> Any:
    if key not in os.environ and default is not None and stand_in_state().has_defaults:
        note_default(f"The environment variable {key} is not set, so its default is used.")
        return default
    return environment(key)


def environment(key: str) -> str:
    if key in os.environ:
        return os.environ[key]
    current().note(f"The environment variable {key} is not set, so a stand-in takes its place.", kind="stand_in")
    return Unknown(key)


class _Environment(dict[str, str]):
    def __missing__(self, key: str) -> str:
        return environment(key)


def item(container: Any, key: Any) -> Any:
    """What a dict holds under a key that is not here is not known either. Nor is what a stand-in left out of it."""
    if container is os.environ:
        return environment(key)
    if isinstance(key, Unknown) and isinstance(container, Mapping) and key not in container:
        return Unknown(f"the entry for {key._name}")
    try:
        return container[key]
    except KeyError:
        here = current()
        if here.ti or not any(note.kind == "shape" for note in here.notes):
            raise
        here.note(f"There is no entry {key!r}. A stand-in may be why, so another takes its place.", kind="shape")
        return Unknown(str(key))


def with_attribute(owner: Any, name: str) -> Any:
    """The owner, or something with the attribute that Dagschool's DAG, stand-in or database model lacks."""
    if isinstance(owner, Unknown) and name == "keys":  # asked for by name, and not by `**`
        return SimpleNamespace(keys=Unknown(f"{owner._name}.keys"))
    is_model = isinstance(owner, type) and owner.__module__.startswith("dagschool.sdk.types")
    if not (is_model or isinstance(owner, DAG | StandIn)) or hasattr(owner, name) or (here := current()).ti:
        return owner
    if name in OLD_ARGUMENTS:
        return owner  # Airflow 3 is known to lack it
    here.note(
        f".{name} is not known, and is left out. If Airflow lacks it too, it refuses the file.", kind="not_simulated"
    )
    return SimpleNamespace(**{name: Unknown(name)})


def compared(value: Any, is_asked: bool) -> Any:
    if isinstance(value, Unknown):
        note_guess(value, "taken to fail this test", can_vary=is_asked)
    elif isinstance(value, str) and TEXT_PREFIX in value:
        note_guess(Unknown("Part of this text"), "taken to fail this test", can_vary=False)
    return value


def checked(test: object, passing: bool, guards: bool, first_line: int, last_line: int) -> bool:
    """A check of a setting is taken to pass, if it was a stand-in that failed it. One that guards a `raise` must."""
    here = current()
    if bool(test) is passing or here.ti:
        return bool(test)
    file, lines = here.location().file, range(first_line, last_line + 1)
    guesses = [note for note in here.notes if note.kind == "shape" and note.file == file and note.line in lines]
    for note in guesses:
        del here.notes[note]
    if guesses:
        message = f"This test needs a value that is not here, and is taken to be {str(passing).lower()}."
        effect = "" if guards else " This may decide the graph's shape."
        here.note(message + effect, Location(file, first_line), kind="stand_in" if guards else "shape")
    return passing if guesses else not passing


def unused(value: Any) -> Any:
    """Inside a DAG, a missing function whose result is dropped was called for the tasks that it makes."""
    call = value._call if isinstance(value, Unknown) else None
    if call and call.may_make_a_task and not call.is_given_tasks and "()." not in call.name:
        call.add_task()
    return value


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
    f"__{helper.__name__}__": helper
    for helper in (safe_call, item, with_attribute, compared, checked, unused, unpacked, each_unpacked)
}

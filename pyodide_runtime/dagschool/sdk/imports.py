"""Answers a guest's imports. `sys.modules` never holds an `airflow`, so a real one can be installed beside this."""

import builtins
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from dagschool.sdk import guest
from dagschool.sdk.guest import Guest
from dagschool.sdk.modules import CURRENT, DEPRECATED, REMOVED
from dagschool.sdk.running import virtual_time

_CONTENTS = CURRENT | {name: contents for name, (contents, _) in DEPRECATED.items()}
_PACKAGES = {name.rsplit(".", depth)[0] for name in _CONTENTS for depth in range(name.count(".") + 1)}
_REPLACED = {"airflow", "asyncio", "pendulum", *virtual_time.MODULES}
_INSTALLED_WITH_AIRFLOW = frozenset(
    ["attr", "attrs", "jsonschema", "psutil", "pydantic", "requests", "sqlalchemy", "structlog", "tenacity", "yaml"]
)
_real_import = builtins.__import__


class NotInDagschool(ImportError):
    """Airflow may well have this, so a task that lacks it must not be reported as failed."""


class NoSuchName(AttributeError):
    """The same, for a name that is read from a module."""


def gap_behind(error: Exception) -> str | None:
    """What a task lacked, if every Airflow worker has it."""
    if isinstance(error, ModuleNotFoundError) and error.name in _INSTALLED_WITH_AIRFLOW:
        return f"the package {error.name}"
    if isinstance(error, KeyError) and str(error).startswith("'AIRFLOW_CTX_"):
        return f"the environment variable {error.args[0]}"
    return None


class _AirflowModule(ModuleType):
    def __getattr__(self, name: str) -> Any:
        if home := _CONTENTS.get(self.__name__, {}).get(name):
            module, attribute = home.split(":")
            return getattr(import_module(module), attribute) if attribute else import_module(module)
        if f"{self.__name__}.{name}" in _PACKAGES:
            return _airflow_module(f"{self.__name__}.{name}")
        if name == "__all__":
            return list(_CONTENTS.get(self.__name__, ()))
        here = guest.guests[-1] if guest.guests else None
        if here and here.lenient and not name.startswith("_") and here.owns(asker := sys._getframe(1).f_globals):
            if f"{self.__name__}.{name}" in REMOVED:
                return _airflow_module(f"{self.__name__}.{name}")
            return getattr(_import(self.__name__, asker, fromlist=[name]), name)
        raise NoSuchName(f"Dagschool has no {self.__name__}.{name}.")


@cache
def _airflow_module(name: str) -> ModuleType:
    return _AirflowModule(name)


def import_airflow(name: str, wanted: Sequence[str]) -> ModuleType:
    if name in REMOVED:
        raise ModuleNotFoundError(f"{name} was removed in Airflow 3. {REMOVED[name]}", name=name)
    module = _airflow_module(name)
    missing = [f"{name}.{each}" for each in wanted if each != "*" and not hasattr(module, each)]
    if missing or name not in _PACKAGES:
        raise NotInDagschool(
            f"Dagschool does not have {(missing or [name])[0]}. Check the spelling. If Airflow has it, "
            "the playground and `dagschool what-if` can put a stand-in in its place."
        )
    if name in DEPRECATED:
        guest.current().note(f"{name} is deprecated in Airflow 3. Import from {DEPRECATED[name][1]}.", kind="change")
    return module if wanted else _airflow_module("airflow")


def _import(
    name: str,
    globals: Mapping[str, object] | None = None,
    locals: Mapping[str, object] | None = None,
    fromlist: Sequence[str] | None = (),
    level: int = 0,
) -> ModuleType:
    here = guest.current()
    if not ((here.lenient or name.partition(".")[0] in _REPLACED) and here.owns(globals or {})):
        return _real_import(name, globals, locals, fromlist or (), level)

    def attempt(name: str, wanted: Sequence[str]) -> ModuleType:
        top = name.partition(".")[0] if level == 0 else ""
        if top == "airflow":
            return import_airflow(name, wanted)
        if top == name == "asyncio":
            return import_module("dagschool.sdk.running.event_loop").ASYNCIO  # type: ignore[no-any-return]
        if top == "pendulum":
            virtual_time.pendulum()
        return virtual_time.MODULES.get(top) or _real_import(name, globals, locals, wanted, level)

    try:
        return attempt(name, fromlist or ())
    except ImportError:
        if not here.lenient:
            raise
        from dagschool.sdk.lenient.imports import patched

        return patched(name, fromlist or (), attempt)  # type: ignore[no-any-return]


@contextmanager
def hosting(visitor: Guest) -> Iterator[None]:
    """Within this, the guest's code imports the look-alike, the virtual clock and the modules beside its file."""
    outer_import, outer_path = builtins.__import__, list(sys.path)
    outer_modules = {name: sys.modules[name] for name in visitor.modules if name in sys.modules}
    guest.guests.append(visitor)
    builtins.__import__ = _import
    sys.modules.update(visitor.modules)
    known = set(sys.modules) if visitor.folder else None
    if visitor.folder:
        sys.path.append(str(visitor.folder))
    try:
        yield
    finally:
        if known is not None:  # the file's own modules go with it, so that the next scenario starts fresh
            fresh = {name: sys.modules[name] for name in sys.modules.keys() - known}
            visitor.modules |= {name: module for name, module in fresh.items() if visitor.owns(vars(module))}
            sys.path[:] = outer_path
        for name in visitor.modules:
            sys.modules.pop(name, None)
        sys.modules.update(outer_modules)
        builtins.__import__ = outer_import
        guest.guests.pop()

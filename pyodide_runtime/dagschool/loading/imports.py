"""Answers a project's imports. `sys.modules` never holds an `airflow`, so a real one can be installed beside this."""

import builtins
import sys
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from importlib.machinery import PathFinder
from types import ModuleType
from typing import Any

from dagschool.loading import environ
from dagschool.loading.airflow_modules import DEPRECATED, modules_for, why_removed
from dagschool.loading.modules import ProjectFinder, project_modules
from dagschool.sdk import virtual_time
from dagschool.sdk.environment import Environment, active, current
from dagschool.versions import Version

_REPLACED = frozenset({"airflow", "asyncio", "pendulum", *virtual_time.MODULES})
_INSTALLED_WITH_AIRFLOW = frozenset(
    ["attr", "attrs", "jsonschema", "psutil", "pydantic", "requests", "sqlalchemy", "structlog", "tenacity", "yaml"]
)
_real_import = builtins.__import__


class NotInDagschool(ImportError):
    """Airflow may well have this, so a task that lacks it must not be reported as failed."""


class RemovedInAirflow3(ImportError):
    """No stand-in may hide this, as Airflow 3 would not import the file."""


class AttributeNotInDagschool(AttributeError):
    """The same, for a name that is read from a module."""


def missing_from_worker(error: Exception) -> str | None:
    """What a task lacked, if every Airflow worker has it."""
    if isinstance(error, ModuleNotFoundError) and error.name in _INSTALLED_WITH_AIRFLOW:
        return f"the package {error.name}"
    return None


class _AirflowModule(ModuleType):
    def __init__(self, name: str, version: Version) -> None:
        super().__init__(name)
        self._version = version

    def __getattr__(self, name: str) -> Any:
        modules = modules_for(self._version)
        if home := modules[self.__name__].get(name):
            module, attribute = home.split(":")
            return getattr(import_module(module), attribute) if attribute else import_module(module)
        if f"{self.__name__}.{name}" in modules:
            return _airflow_module(f"{self.__name__}.{name}", self._version)
        if name == "__all__":
            return list(modules[self.__name__])
        error = AttributeNotInDagschool(f"Dagschool has no {self.__name__}.{name}.")
        if name.startswith("_") or not (active and active[-1].owns(sys._getframe(1).f_globals)):
            raise error
        return current().policy.missing_name(error, self.__name__, name)


_airflow_module = cache(_AirflowModule)


def import_airflow(name: str, wanted: Sequence[str]) -> ModuleType:
    version = current().version
    for each in () if version.old_spellings else wanted or [""]:
        if advice := why_removed(name, each) or why_removed(f"{name}.{each}", ""):
            raise RemovedInAirflow3(f"{f'{name}.{each}'.rstrip('.')} was removed in Airflow 3. {advice}", name=name)
    module = _airflow_module(name, version) if name in modules_for(version) else None
    missing = [f"{name}.{each}" for each in wanted if each != "*" and not hasattr(module, each)]
    if missing or module is None:
        raise NotInDagschool(
            f"Dagschool does not have {(missing or [name])[0]}. Check the spelling. If Airflow has it, "
            "the playground and `dagschool what-if` can put a stand-in in its place."
        )
    if name in DEPRECATED and not version.old_spellings:
        current().note(f"{name} is deprecated in Airflow 3. Import from {DEPRECATED[name][1]}.", kind="change")
    return module if wanted else _airflow_module("airflow", version)


def import_hook(environment: Environment, replaced: Collection[str] = _REPLACED) -> Callable[..., ModuleType]:
    """An `__import__` that gives the project's own code the look-alikes of these packages. Other code is left alone."""

    def hook(
        name: str,
        globals: Mapping[str, object] | None = None,
        locals: Mapping[str, object] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> Any:
        if not environment.owns(globals or {}):
            return _real_import(name, globals, locals, fromlist or (), level)

        def attempt(name: str, wanted: Sequence[str]) -> Any:
            if level == 0 and name.partition(".")[0] in replaced and (found := _look_alike(name, wanted)):
                return found
            return _real_import(name, globals, locals, wanted, level)

        try:
            return attempt(name, fromlist or ())
        except RemovedInAirflow3:
            raise
        except ImportError as error:
            return environment.policy.failed_import(error, name, fromlist or (), attempt)

    return hook


def _look_alike(name: str, wanted: Sequence[str]) -> Any:
    package = name.partition(".")[0]
    if package == "airflow":
        return import_airflow(name, wanted)
    if name == "asyncio":
        return import_module("dagschool.sdk.event_loop").ASYNCIO
    if package == "pendulum":
        virtual_time.pendulum()
    return virtual_time.MODULES.get(package)


@contextmanager
def activated(environment: Environment) -> Iterator[None]:
    """Within this, the file's code imports the look-alike, the virtual clock and the modules of its project."""
    outer_import, outer_path, outer_environ = builtins.__import__, list(sys.path), environ.snapshot()
    outer_modules = {name: sys.modules[name] for name in environment.modules if name in sys.modules}
    active.append(environment)
    builtins.__import__ = import_hook(environment)
    sys.modules.update(environment.modules)
    environ.apply(environment.environ)
    known, finder = set(sys.modules) if environment.root else None, ProjectFinder(environment)
    if environment.root:
        sys.path += environment.import_paths
        sys.meta_path.insert(sys.meta_path.index(PathFinder), finder)
    try:
        yield
    finally:
        if known is not None:  # the project's modules go with the file, so that the next one imports them afresh
            environment.modules |= project_modules(sys.modules.keys() - known)
            sys.meta_path.remove(finder)
        for name in environment.modules:
            sys.modules.pop(name, None)
        sys.modules.update(outer_modules)
        environment.environ = environ.restore(outer_environ)
        builtins.__import__, sys.path[:] = outer_import, outer_path
        active.pop()

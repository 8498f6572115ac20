"""Imports a project's own modules as its DAG files are imported: afresh for each file, and under the same policy."""

import ast
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType

from dagschool.loading.project import source_text
from dagschool.sdk.environment import PROJECT_MODULE, Environment

_INSTALLED = (str(Path(os.__file__ or "/lib").parent), str(Path(__file__).parents[1]))


@lru_cache(maxsize=512)
def compiled(
    source: str, filename: str, rewrite: Callable[[ast.Module], ast.Module]
) -> tuple[CodeType, CodeType | None]:
    """The code, and apart from it any closing expression, whose value a cell shows."""
    tree, closing = rewrite(ast.parse(source, filename)), None
    if len(tree.body) > bool(ast.get_docstring(tree)) and isinstance(last := tree.body[-1], ast.Expr):
        tree.body.pop()
        closing = compile(ast.Expression(last.value), filename, "eval", dont_inherit=True)
    return compile(tree, filename, "exec", dont_inherit=True), closing


def execute(module: ModuleType, filename: str, source: str, environment: Environment) -> object:
    environment.sources[filename] = source
    body, closing = compiled(source, filename, environment.policy.rewrite)
    environment.policy.before_loading(vars(module))
    exec(body, vars(module))
    return eval(closing, vars(module)) if closing else None


class ProjectFinder:
    def __init__(self, environment: Environment) -> None:
        self._environment = environment

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path, target)
        if not spec and (folder := self._environment.packages.get(name)):
            spec = _package_spec(name, Path(folder))
        if spec and any(_is_in_project(place, self._environment) for place in _places(spec)):
            if isinstance(spec.loader, SourceFileLoader):
                spec.loader = _Loader(name, spec.loader.path, self._environment)
            spec.loader_state = PROJECT_MODULE
        return spec


class _Loader(SourceFileLoader):
    """Writes no bytecode into the user's folder."""

    def __init__(self, name: str, path: str, environment: Environment) -> None:
        super().__init__(name, path)
        self._environment = environment

    def exec_module(self, module: ModuleType) -> None:
        vars(module)[PROJECT_MODULE] = True
        filename = Path(os.path.relpath(self.path, self._environment.root)).as_posix()
        execute(module, filename, source_text(self.get_data(self.path)), self._environment)


def _package_spec(name: str, folder: Path) -> ModuleSpec | None:
    if (folder / "__init__.py").is_file():
        return spec_from_file_location(name, folder / "__init__.py")
    spec = ModuleSpec(name, None, is_package=True)
    spec.submodule_search_locations = [str(folder)]
    return spec


def _places(spec: ModuleSpec) -> list[str]:
    return [spec.origin] if spec.origin else list(spec.submodule_search_locations or ())


def _folders(environment: Environment) -> tuple[str, ...]:
    return *environment.import_paths, *environment.packages.values()


def _is_in_project(place: str, environment: Environment) -> bool:
    place = os.path.normpath(place) + os.sep
    is_under = place.startswith(tuple(folder + os.sep for folder in _folders(environment)))
    return is_under and "site-packages" not in place and not place.startswith(_INSTALLED)


def project_modules(names: set[str]) -> dict[str, ModuleType]:
    specs = {name: getattr(sys.modules[name], "__dict__", {}).get("__spec__") for name in names}
    return {name: sys.modules[name] for name, spec in specs.items() if spec and spec.loader_state == PROJECT_MODULE}


@contextmanager
def callers_imports_hidden(environment: Environment) -> Iterator[None]:
    """A test suite may have imported the project's modules already, with the real Airflow."""
    folders = _folders(environment)
    hidden = {
        name: module
        for name, module in (list(sys.modules.items()) if folders else ())
        if (spec := getattr(module, "__spec__", None)) and name != "__main__"
        for place in _places(spec)
        if place.startswith(folders) and _is_in_project(place, environment)  # the first test is the quick one
    }
    for name in hidden:
        del sys.modules[name]
    try:
        yield
    finally:
        sys.modules.update(hidden)

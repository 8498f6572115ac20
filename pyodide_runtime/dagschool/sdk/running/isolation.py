"""On Airflow each try is a process of its own, so what it does to the file's variables is lost when it ends.

Loading the file again for each try would take quadratic time. Instead, the variables that the try's functions can reach
are put back as they were.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from types import CellType, CodeType, FunctionType, MethodType
from typing import Any

from dagschool.sdk.guest import Guest
from dagschool.sdk.wiring import Wirable

_UNSET = object()
_PLAIN = frozenset({type(None), bool, int, float, str})


class Snapshot:
    def __init__(self, visitor: Guest, functions: Iterable[object]) -> None:
        self._visitor = visitor
        self._globals: list[tuple[str, dict[str, Any], object]] = []
        self._cells: list[tuple[str, CellType, object]] = []
        self._containers: list[tuple[str, Any, Any]] = []
        todo, seen = [("", function) for function in functions], set()
        while todo:
            name, value = todo.pop()
            if type(value) not in _PLAIN and id(value) not in seen:
                seen.add(id(value))
                todo += self._remember(name, value)

    def _remember(self, name: str, value: Any) -> Iterator[tuple[str, object]]:
        """Note how this value is now, and give those that it leads to."""
        if isinstance(value, FunctionType):
            if self._visitor.owns(value.__globals__):
                yield from self._remember_function(value)
        elif isinstance(value, list | dict | set):
            self._containers.append((name, value, value.copy()))
            items = value.values() if isinstance(value, dict) else value
            if not _PLAIN.issuperset(map(type, items)):
                yield from ((name, item) for item in items)
        elif isinstance(value, MethodType):
            yield from ((name, value.__func__), (name, value.__self__))
        elif isinstance(value, partial):
            yield from ((name, part) for part in (value.func, *value.args, *value.keywords.values()))
        elif type(value).__module__ == self._visitor.module_name and not isinstance(value, Wirable):
            yield name, getattr(value, "__dict__", None)

    def _remember_function(self, function: FunctionType) -> Iterator[tuple[str, object]]:
        namespace = function.__globals__
        for name in _names_in(function.__code__):
            self._globals.append((name, namespace, value := namespace.get(name, _UNSET)))
            yield name, value
        for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
            self._cells.append((name, cell, value := _contents(cell)))
            yield name, value
        yield from (("a default argument", default) for default in function.__defaults__ or ())

    def restore(self) -> list[str]:
        """Returns the names of those that had changed."""
        changed = []
        for name, namespace, value in self._globals:
            if namespace.get(name, _UNSET) is not value:
                changed.append(name)
                namespace.pop(name) if value is _UNSET else namespace.update({name: value})
        for name, cell, value in self._cells:
            if _contents(cell) is not value is not _UNSET:
                changed.append(name)
                cell.cell_contents = value
        for name, container, before in self._containers:
            if _identities(container) != _identities(before):
                changed.append(name)
                container.clear()
                container.extend(before) if isinstance(container, list) else container.update(before)
        return changed


@lru_cache(maxsize=1024)
def _names_in(code: CodeType) -> frozenset[str]:
    inner = (_names_in(constant) for constant in code.co_consts if isinstance(constant, CodeType))
    return frozenset(code.co_names).union(*inner)


def _contents(cell: CellType) -> object:
    try:
        return cell.cell_contents
    except ValueError:
        return _UNSET


def _identities(container: Any) -> object:
    """Comparing by identity calls no code of the file's."""
    if isinstance(container, set):
        return set(map(id, container))
    return [*map(id, container), *map(id, container.values() if isinstance(container, dict) else ())]

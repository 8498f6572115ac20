"""Finds the syntax trees of the project's functions that a task would call."""

import ast
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from types import FunctionType, MethodType, ModuleType
from typing import Any

from dagschool.errors import Location
from dagschool.loading import LoadedDag
from dagschool.sdk.abstract_operator import AbstractOperator

Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
UNKNOWN = object()


@dataclass(frozen=True)
class Function:
    value: Any  # a FunctionType, which mypy would bind as a method
    node: Definition

    def location(self, node: ast.expr | ast.stmt | ast.arg) -> Location:
        return Location(self.value.__code__.co_filename, node.lineno)

    def outer_value(self, node: ast.expr) -> object:
        """What a name from outside the function stands for, or an attribute of a module or a class."""
        code = self.value.__code__
        match node:
            case ast.Name(name) if name in code.co_freevars and self.value.__closure__:
                with suppress(ValueError):  # not bound yet
                    return self.value.__closure__[code.co_freevars.index(name)].cell_contents
            case ast.Name(name) if name not in (*code.co_varnames, *code.co_cellvars):
                return self.value.__globals__.get(name, UNKNOWN)
            case ast.Attribute(owner, name):
                holder = self.outer_value(owner)
                if isinstance(holder, ModuleType | type | AbstractOperator):
                    return vars(holder).get(name, UNKNOWN)
        return UNKNOWN


class Code:
    """The code of one DAG's project."""

    def __init__(self, loaded: LoadedDag) -> None:
        self._sources = loaded.file.environment.sources
        self._called: dict[Function, list[Function]] = {}

    def function(self, value: object) -> Function | None:
        """None for one that is not the project's own, or that cannot be told from another on its line."""
        while isinstance(value, partial | MethodType):
            value = value.func if isinstance(value, partial) else value.__func__
        if not isinstance(value, FunctionType) or value.__code__.co_filename not in self._sources:
            return None
        code = value.__code__
        found = _definitions(self._sources[code.co_filename]).get(code.co_firstlineno, [])
        found = [node for node in found if getattr(node, "name", "<lambda>") == code.co_name]
        return Function(value, found[0]) if len(found) == 1 else None

    def main(self, task: AbstractOperator, *methods: str) -> Function | None:
        """The task's `python_callable`, or else one of these methods of its own operator class."""
        candidates = [task.arguments.get("python_callable"), *(getattr(task.operator_class, m, None) for m in methods)]
        return next(filter(None, map(self.function, candidates)), None)

    def of_task(self, task: AbstractOperator, callbacks: bool = True) -> list[Function]:
        """All that it is given, its own class's methods, and what those call."""
        given = [value for name, value in task.arguments.items() if callbacks or not name.startswith("on_")]
        own_classes = [cls for cls in task.operator_class.__mro__ if not cls.__module__.startswith("dagschool.")]
        return self.reached_from([*given, *(value for cls in own_classes for value in vars(cls).values())])

    def reached_from(self, values: Iterable[object]) -> list[Function]:
        listed = (each for value in values for each in (value if isinstance(value, (list, tuple)) else [value]))
        found = {function.value: function for function in filter(None, map(self.function, filter(callable, listed)))}
        todo = list(found.values())
        for function in todo:
            for called in self._mentioned_by(function):
                if called.value not in found:
                    todo.append(found.setdefault(called.value, called))
        return todo

    def _mentioned_by(self, function: Function) -> list[Function]:
        if function not in self._called:
            names = (node for node in body_nodes(function.node) if isinstance(node, ast.Name | ast.Attribute))
            self._called[function] = list(filter(None, (self.function(function.outer_value(n)) for n in names)))
        return self._called[function]


@lru_cache(maxsize=256)
def tree(source: str) -> ast.Module:
    return ast.parse(source)


@lru_cache(maxsize=256)
def _definitions(source: str) -> dict[int, list[Definition]]:
    found: dict[int, list[Definition]] = {}
    for node in ast.walk(tree(source)):
        if isinstance(node, Definition):
            first_line = min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))
            found.setdefault(first_line, []).append(node)
    return found


@lru_cache(maxsize=2048)
def body_nodes(definition: Definition) -> list[ast.AST]:
    body = [definition.body] if isinstance(definition, ast.Lambda) else definition.body
    return [node for statement in body for node in ast.walk(statement)]


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Those under it, without what is inside a nested function."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, Definition):
            yield from own_nodes(child)


def last_name(node: ast.AST | None) -> str:
    """`c`, of `c`, `a.b.c` and `a.b.c()`."""
    node = node.func if isinstance(node, ast.Call) else node
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""


def can_reach_end(body: list[ast.stmt]) -> bool:
    """Whether a path through these statements may end with neither a `return` nor a `raise`."""
    match body[-1] if body else None:
        case ast.Return() | ast.Raise():
            return False
        case ast.If(body=yes, orelse=no):
            return can_reach_end(yes) or can_reach_end(no)
        case ast.With(body=inner):
            return can_reach_end(inner)
        case ast.Try(body=tried, handlers=handlers, orelse=after):
            return can_reach_end(tried + after) or any(can_reach_end(handler.body) for handler in handlers)
    return True

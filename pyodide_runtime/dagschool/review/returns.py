"""What a branch can return, as far as that can be read without calling its code."""

import ast
from collections.abc import Iterator
from typing import Any

from dagschool.sdk.abstract_operator import AbstractOperator

Function = ast.FunctionDef | ast.Lambda


class Unreadable(Exception):
    """The branch may follow any of its children together."""


def written_paths(branch: AbstractOperator, tree: ast.AST, filename: str) -> list[list[str]] | None:
    """The lists of ids that it spells out, if whatever else it returns is one id or none. Otherwise None."""
    given = branch.arguments
    try:
        if "follow_task_ids_if_true" in given:
            return [_ids(given.get(f"follow_task_ids_if_{answer}")) for answer in ("true", "false")]
        function = _definition(given.get("python_callable"), tree, filename)
        return [path for value in _returned(function) for path in _paths(value)]
    except Unreadable:
        return None


def _ids(value: object) -> list[str]:
    ids: list[Any] = list(value) if isinstance(value, list | tuple) else [value]
    if any(type(each) is not str for each in ids):
        raise Unreadable
    return ids


def _definition(function: Any, tree: ast.AST, filename: str) -> Function:
    code = getattr(function, "__code__", None)
    if code is None or code.co_filename != filename:
        raise Unreadable
    found = [node for node in ast.walk(tree) if isinstance(node, Function) and _first_line(node) == code.co_firstlineno]
    if len(found) != 1:
        raise Unreadable
    return found[0]


def _first_line(function: Function) -> int:
    return min(node.lineno for node in (function, *getattr(function, "decorator_list", ())))


def _returned(function: Function) -> list[ast.expr]:
    if isinstance(function, ast.Lambda):
        return [function.body]
    return [node.value for node in ast.walk(function) if isinstance(node, ast.Return) and node.value]


def _paths(value: ast.expr) -> Iterator[list[str]]:
    match value:
        case ast.Constant(None) | ast.JoinedStr() | ast.Attribute(attr="task_id"):
            pass
        case ast.Constant(str(task_id)):
            yield [task_id]
        case ast.IfExp(_, yes, no):
            yield from _paths(yes)
            yield from _paths(no)
        case ast.List(items) | ast.Tuple(items):
            yield _ids([item.value if isinstance(item, ast.Constant) else item for item in items])
        case _:
            raise Unreadable

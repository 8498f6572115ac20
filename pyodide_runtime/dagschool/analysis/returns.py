"""What a branch can return."""

import ast
from collections.abc import Iterator, Mapping
from itertools import product
from typing import Any

from dagschool.analysis.code import UNKNOWN, Code, Function, can_reach_end, own_nodes
from dagschool.sdk.abstract_operator import AbstractOperator

Path = tuple[str, ...]  # the ids that the branch follows together
UNKNOWN_TASK_ID: Path = ("",)  # one id, which is worked out at run time
MAX_DEPTH = 8
MAX_PATHS = 1_000
_CHANGES_A_LIST = {"append", "extend", "insert", "remove", "add", "update", "pop", "clear"}


class Unreadable(Exception):
    """The branch may follow any of its children together."""


def returned_paths(branch: AbstractOperator, code: Code) -> list[Path] | None:
    given = branch.arguments
    try:
        if "follow_task_ids_if_true" in given:
            return [_path(given.get(f"follow_task_ids_if_{answer}")) for answer in ("true", "false")]
        main, keywords = code.main(branch, "choose_branch"), given.get("op_kwargs")
        if not main or not isinstance(given.get("python_callable", main.value), type(main.value)):
            raise Unreadable
        names = [each.arg for each in main.node.args.args]
        arguments = dict(zip(names, given.get("op_args") or (), strict=False)) | dict(keywords or {})
        return list(dict.fromkeys(_Reader(code, main, arguments).returned(0)))
    except Unreadable:
        return None


def _path(value: Any) -> Path:
    ids = () if value is None else tuple(value) if type(value) in (list, tuple, set) else (value,)
    if any(type(each) is not str or "{{" in each for each in ids):
        raise Unreadable
    return ids


class _Reader:
    def __init__(self, code: Code, function: Function, arguments: Mapping[str, object]) -> None:
        self._code, self._function, self._arguments = code, function, arguments
        self._nodes = list(own_nodes(function.node))

    def returned(self, depth: int) -> Iterator[Path]:
        node = self._function.node
        if isinstance(node, ast.Lambda):
            yield from self._paths(node.body, depth)
            return
        for each in self._nodes:
            if isinstance(each, ast.Yield | ast.YieldFrom):
                raise Unreadable
            if isinstance(each, ast.Return):
                yield from self._paths(each.value or ast.Constant(None), depth)
        if can_reach_end(node.body):
            yield ()

    def _paths(self, value: ast.expr, depth: int) -> list[Path]:
        if (depth := depth + 1) > MAX_DEPTH:
            raise Unreadable
        if (known := self._known(value)) is not UNKNOWN:
            return [_path(known)]
        match value:
            case ast.IfExp(_, yes, no):
                return self._paths(yes, depth) + self._paths(no, depth)
            case ast.List(items) | ast.Tuple(items) | ast.Set(items):
                return self._together([self._paths(item, depth) for item in items])
            case ast.JoinedStr() | ast.Attribute(attr="task_id") | ast.BinOp(ast.Constant(str())):
                return [UNKNOWN_TASK_ID]
            case ast.Call(ast.Attribute(ast.Constant(str()), "format")):
                return [UNKNOWN_TASK_ID]
            case ast.Name(name):
                return [path for each in self._assigned(name) for path in self._paths(each, depth)]
            case ast.Subscript(table) if type(entries := self._known(table)) is dict:
                return [_path(entry) for entry in entries.values()]
            case ast.Call(called) if function := self._code.function(self._function.outer_value(called)):
                return list(_Reader(self._code, function, {}).returned(depth))
        raise Unreadable

    @staticmethod
    def _together(choices: list[list[Path]]) -> list[Path]:
        if len(choices) == 1:
            return choices[0]
        mixes = [sum(mix, ()) for mix, _ in zip(product(*choices), range(MAX_PATHS), strict=False)]
        if len(mixes) == MAX_PATHS or any(UNKNOWN_TASK_ID in each for each in choices):
            raise Unreadable
        return mixes

    def _known(self, value: ast.expr) -> Any:
        match value:
            case ast.Constant(constant):
                return constant
            case ast.Name(name) if name in self._arguments and not self._stores(name):
                given = self._arguments[name]
                return given if type(given) in (str, list, tuple, dict) and "{{" not in str(given) else UNKNOWN
            case ast.JoinedStr(parts):
                texts = [self._known(part) for part in parts]
                return "".join(texts) if all(type(text) is str for text in texts) else UNKNOWN
            case ast.FormattedValue(inner, -1, None):
                return str(found) if type(found := self._known(inner)) in (str, int) else UNKNOWN
        return UNKNOWN if self._is_changed(value) else self._function.outer_value(value)

    def _stores(self, name: str) -> int:
        return sum(isinstance(n, ast.Name) and n.id == name and isinstance(n.ctx, ast.Store) for n in self._nodes)

    def _is_changed(self, value: ast.expr) -> bool:
        changes = (n.value for n in self._nodes if isinstance(n, ast.Attribute) and n.attr in _CHANGES_A_LIST)
        return isinstance(value, ast.Name) and any(getattr(each, "id", None) == value.id for each in changes)

    def _assigned(self, name: str) -> list[ast.expr]:
        """The values of a local variable, if it gets them in no other way than by `=`."""
        values = [
            node.value
            for node in self._nodes
            if isinstance(node, ast.Assign) and [getattr(target, "id", None) for target in node.targets] == [name]
        ]
        is_parameter = any(isinstance(node, ast.arg) and node.arg == name for node in self._nodes)
        if not values or len(values) != self._stores(name) or is_parameter or self._is_changed(ast.Name(name)):
            raise Unreadable
        return values

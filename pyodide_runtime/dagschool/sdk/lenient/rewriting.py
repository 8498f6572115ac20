"""Rewrites a file's calls, lookups and unpackings to go through the helpers of `calls.py`."""

import ast
from typing import Any

from dagschool.sdk.arguments import RENAMED_RULES
from dagschool.sdk.lenient.calls import Shape


class Rewriter(ast.NodeTransformer):
    def generic_visit(self, node: ast.AST) -> ast.AST:
        """Leaves annotations alone, because dataclasses and `@task` may read their text."""
        annotations: dict[str, Any] = {
            name: vars(node).pop(name) for name in ("annotation", "returns") if name in vars(node)
        }
        super().generic_visit(node)
        vars(node).update(annotations)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        node.func = _call("guarded", node.func)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.Subscript(ast.Name("environ") | ast.Attribute(ast.Name("os"), "environ"), key, ast.Load()):
                return _call("environment", key)
            case ast.Subscript(
                container, ast.Name() | ast.Attribute() | ast.Call() | ast.Subscript() as key, ast.Load()
            ):
                return _call("item", container, key)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        match node:
            case ast.Attribute(ast.Name("TriggerRule"), name, ast.Load()) if name.lower() in RENAMED_RULES:
                return ast.copy_location(ast.Constant(name.lower()), node)
        return self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        self.generic_visit(node)
        node.value = _shaped("unpacked", node.value, node.targets[0])
        return node

    def visit_For(self, node: ast.For | ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        if not getattr(node, "is_async", False):
            node.iter = _shaped("each_unpacked", node.iter, node.target)
        return node

    visit_comprehension = visit_For


def _shaped(helper: str, value: ast.expr, target: ast.expr) -> ast.expr:
    shape: Any = _shape_of(target)
    return _call(helper, value, ast.copy_location(ast.Constant(shape), value)) if shape else value


def _shape_of(target: ast.expr) -> Shape:
    return tuple(map(_shape_of, target.elts)) if isinstance(target, ast.Tuple | ast.List) else None


def _call(helper: str, *arguments: ast.expr) -> ast.Call:
    name = ast.copy_location(ast.Name(f"__{helper}__", ast.Load()), arguments[0])
    return ast.copy_location(ast.Call(name, list(arguments), []), arguments[0])

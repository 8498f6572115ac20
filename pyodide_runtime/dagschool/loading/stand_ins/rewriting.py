"""Rewrites a file's calls, lookups, checks and unpackings to go through the helpers of `calls.py`."""

import ast
from typing import Any

from dagschool.loading.stand_ins.calls import Shape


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
        node.func = _call("safe_call", node.func)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        if not isinstance(node.ctx, ast.Load) or isinstance(node.slice, ast.Slice | ast.Tuple):
            return self.generic_visit(node)
        return _call("item", self.visit(node.value), self.visit(node.slice))

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Load) and not node.attr.startswith("_"):
            node.value = _call("with_attribute", node.value, node.attr)
        return node

    def visit_match_case(self, node: ast.match_case) -> ast.AST:
        """A pattern may hold no call."""
        node.body = [self.visit(statement) for statement in node.body]
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.ops[0], ast.Is | ast.IsNot):
            # A set or a piece of text never asks the stand-in, so no other guess would change the answer.
            is_asked = not isinstance(node.ops[0], ast.In | ast.NotIn) or isinstance(
                node.comparators[0], ast.List | ast.Tuple
            )
            node.left = _call("compared", node.left, is_asked)
        return node

    def visit_If(self, node: ast.If) -> ast.AST:
        """Keeps a stand-in from leading to a `raise` or an `exit`, or past every arm of an `elif`."""
        match node:
            case ast.If(body=[*_, last]) if _exits(last):
                node.test = _checked(node.test, passing=False)
            case ast.If(orelse=[*_, last]) if _exits(last):
                node.test = _checked(node.test, passing=True)
            case ast.If(orelse=[ast.If(body=[*_, ast.Assign()], orelse=[]) as arm]):
                arm.test = _checked(arm.test, passing=True, guards=False)
        return self.generic_visit(node)

    def visit_Assert(self, node: ast.Assert) -> ast.AST:
        self.generic_visit(node)
        node.test = _checked(node.test, passing=True)
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.value, ast.Call):
            node.value = _call("unused", node.value)
        return node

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
    shape = _shape_of(target)
    return _call(helper, value, shape) if shape else value


def _exits(statement: ast.stmt) -> bool:
    match statement:
        case ast.Raise() | ast.Expr(ast.Call(ast.Name("exit") | ast.Attribute(attr="exit"))):
            return True
    return False


def _checked(test: ast.expr, passing: bool, guards: bool = True) -> ast.expr:
    return _call("checked", test, passing, guards, test.lineno, test.end_lineno)


def _shape_of(target: ast.expr) -> Shape:
    return tuple(map(_shape_of, target.elts)) if isinstance(target, ast.Tuple | ast.List) else None


def _call(helper: str, first: ast.expr, *others: Any) -> ast.Call:
    rest = [each if isinstance(each, ast.expr) else ast.copy_location(ast.Constant(each), first) for each in others]
    name = ast.copy_location(ast.Name(f"__{helper}__", ast.Load()), first)
    return ast.copy_location(ast.Call(name, [first, *rest], []), first)

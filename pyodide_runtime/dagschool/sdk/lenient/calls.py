"""Keeps a file going when a call fails for want of a file, a network or a real value.

Each call in the file is rewritten to go through `guarded`, and each read of `os.environ` through `environment`.
"""

import ast
import builtins
import os
from collections.abc import Callable
from typing import Any

from dagschool.sdk import guest
from dagschool.sdk.lenient.unknown import Unknown

# These look at the frame that calls them, so nothing may come between.
_FRAME_READERS = (super, globals, locals, vars, dir, eval, exec, builtins.__build_class__)


def guarded(function: Any) -> Any:
    module = str(getattr(function, "__module__", ""))
    if module.startswith("dagschool.") or module == guest.current().module_name or function in _FRAME_READERS:
        return function
    if function is os.getenv or (getattr(function, "__self__", None) is os.environ and function.__name__ == "get"):
        return _getenv

    def call(*args: Any, **kwargs: Any) -> Any:
        try:
            return function(*args, **kwargs)
        except Exception as error:
            name = getattr(function, "__name__", "a call")
            if isinstance(error, OSError):
                guest.current().note(f"{name}() needs a file or a network that is not here.", kind="stand_in")
                return Unknown(f"{name}()")
            if unknown := next((value for value in (*args, *kwargs.values()) if isinstance(value, Unknown)), None):
                return Unknown(unknown._name)
            raise

    return call


def _getenv(key: str, default: Any = None) -> Any:
    if key not in os.environ and default is not None:
        guest.current().note(f"The environment variable {key} is not set, so its default is used.", kind="stand_in")
        return default
    return environment(key)


def environment(key: str) -> str:
    if key in os.environ:
        return os.environ[key]
    guest.current().note(f"The environment variable {key} is not set, so a stand-in takes its place.", kind="stand_in")
    return Unknown(key)


HELPERS: dict[str, Callable[..., Any]] = {"__guarded__": guarded, "__environment__": environment}


class Rewriter(ast.NodeTransformer):
    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        node.func = _call("__guarded__", node.func)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.Subscript(ast.Name("environ") | ast.Attribute(ast.Name("os"), "environ"), key, ast.Load()):
                return _call("__environment__", key)
        return node


def _call(helper: str, argument: ast.expr) -> ast.Call:
    name = ast.copy_location(ast.Name(helper, ast.Load()), argument)
    return ast.copy_location(ast.Call(name, [argument], []), argument)

"""How a task's own code can end it: with a skip, or with a failure that is meant."""

import ast
import re

from dagschool.analysis.code import Code, Function, body_nodes, last_name, own_nodes
from dagschool.sdk.abstract_operator import AbstractOperator
from dagschool.sdk.exceptions import AirflowSkipException

_SKIP = "AirflowSkipException"
_SKIPPING_ARGUMENTS = ("soft_fail", "never_fail", "skip_on_exit_code", "skipped_states", "skip_when_already_exists")
_READS_STATES = {"get_task_instances", "get_task_instance", "get_task_states", "get_ti_count", "xcom_pull", "state"}
_FAILING_COMMAND = re.compile(r"\bexit +(?!0|99)\d|(^|[;&|] *)false\b")


def can_skip(task: AbstractOperator, code: Code) -> bool:
    """Whether the project shows a way for the task to skip itself."""
    if any(task.arguments.get(name) for name in _SKIPPING_ARGUMENTS) or re.search(r"\bexit +99\b", _command(task)):
        return True
    if "skip_if" in getattr(task.pre_execute_hook, "__qualname__", ""):
        return True
    nodes = ((each, node) for each in code.of_task(task, callbacks=False) for node in body_nodes(each.node))
    return any(isinstance(node, ast.Raise) and _is_skip(node, function) for function, node in nodes)


def _is_skip(statement: ast.Raise, function: Function) -> bool:
    raised = statement.exc.func if isinstance(statement.exc, ast.Call) else statement.exc
    value = raised and function.outer_value(raised)
    return last_name(raised) == _SKIP or (isinstance(value, type) and issubclass(value, AirflowSkipException))


def may_fail_on_purpose(task: AbstractOperator, code: Code) -> bool:
    """Whether it may be there to fail the run, as a watcher is. One whose function cannot be read may be."""
    if _FAILING_COMMAND.search(_command(task)):
        return True
    if not (main := code.main(task, "execute")):
        return "python_callable" in task.arguments
    nodes = [node for function in code.reached_from([main.value]) for node in body_nodes(function.node)]
    if not any(map(_fails, nodes)):
        return False
    returns = any(isinstance(node, ast.Return) for node in own_nodes(main.node))
    ends_by_failing = not returns and (isinstance(main.node, ast.Lambda) or _fails(main.node.body[-1]))
    looks_upstream = main.node.args.args or any(last_name(node) in _READS_STATES for node in nodes)
    return bool(ends_by_failing or looks_upstream or task.trigger_rule in ("one_failed", "all_failed"))


def _fails(node: ast.AST) -> bool:
    match node:
        case ast.Raise(exc=error) if error:
            return last_name(error) != _SKIP
        case ast.Expr(ast.Call(args=[ast.Constant(status)]) as call):
            return last_name(call) == "exit" and bool(status)
    return isinstance(node, ast.Assert)


def _command(task: AbstractOperator) -> str:
    return command if type(command := task.arguments.get("bash_command")) is str else ""

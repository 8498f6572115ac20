"""TaskFlow: `@task` and its kin, `@task_group`, `@setup` and `@teardown`."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping
from copy import copy
from functools import partial, update_wrapper
from importlib import import_module
from itertools import pairwise
from typing import Any, Self, get_origin

from dagschool.sdk.abstract_operator import (
    COMMON_ARGUMENTS,
    SETTING_TYPES,
    AbstractOperator,
    inherited_defaults,
    parameters_of,
    takes_any_keyword,
)
from dagschool.sdk.arguments import check_types, with_new_names
from dagschool.sdk.context import context_keys
from dagschool.sdk.dependencies import connect
from dagschool.sdk.environment import current
from dagschool.sdk.exceptions import AirflowSkipException
from dagschool.sdk.expand_input import ExpandInput, KeywordInput, MappedArgument
from dagschool.sdk.groups import TaskGroup, resolve_parents
from dagschool.sdk.mapping import MappedOperator
from dagschool.sdk.operator import BaseOperator
from dagschool.sdk.types import Context
from dagschool.sdk.unsupported import unsupported
from dagschool.sdk.xcom_arg import PlainXComArg, producers

Function = Callable[..., Any]

# What follows `@task.`, and the operator that it makes.
OPERATORS = {
    "python": "python.PythonOperator",
    "branch": "python.BranchPythonOperator",
    "short_circuit": "python.ShortCircuitOperator",
    "sensor": "sensors.PythonSensor",
    "bash": "stand_ins.DecoratedBashOperator",
    "virtualenv": "stand_ins.PythonVirtualenvOperator",
    "external_python": "stand_ins.ExternalPythonOperator",
    "branch_virtualenv": "stand_ins.BranchPythonVirtualenvOperator",
    "branch_external_python": "stand_ins.BranchExternalPythonOperator",
}
_DECORATED_TYPES = {
    "@task": "_PythonDecoratedOperator",
    "@task.branch": "_BranchPythonDecoratedOperator",
    "@task.short_circuit": "_ShortCircuitDecoratedOperator",
}


class _Factory:
    """A decorated function. Each call adds a task or a group to the DAG."""

    def __init__(self, function: Function, options: dict[str, Any]) -> None:
        update_wrapper(self, function, updated=())
        self.function, self.kwargs = function, options
        self._fixed: dict[str, Any] = {}

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        raise NotImplementedError

    def override(self, **options: Any) -> Self:
        changed = copy(self)
        changed.kwargs = self.kwargs | options
        return changed

    def partial(self, **fixed: Any) -> Self:
        self._check_names("partial", fixed)
        changed = copy(self)
        changed._fixed = self._fixed | fixed
        return changed

    def expand(self, **lists: Any) -> Any:
        self._check_names("expand", lists)
        return self._map(ExpandInput(lists))

    def expand_kwargs(self, kwargs: Any, *, strict: bool = True) -> Any:
        return self._map(KeywordInput(kwargs, strict))

    def _map(self, expand_input: ExpandInput) -> Any:
        raise NotImplementedError

    def _check_names(self, method: str, arguments: Mapping[str, Any]) -> None:
        parameters = parameters_of(self.function)
        for name in arguments:
            if name not in parameters and not takes_any_keyword(parameters):
                raise TypeError(f"{method}() got {name!r}, which {self.function.__name__}() does not take.")


class TaskFactory(_Factory):
    def __init__(self, function: Function, options: dict[str, Any], operator_class: type[BaseOperator], name: str):
        super().__init__(function, {"task_id": function.__name__} | with_new_names(options))
        if "self" in parameters_of(function):
            raise TypeError(f"{name} does not work on a method. Make {function.__name__} a plain or static function.")
        self._class, self._name = operator_class, name
        here = current()
        types = {**SETTING_TYPES, **here.version.setting_types, **here.version.decorator_types}
        check_types(here.policy.arguments(self.kwargs), types)
        if self.kwargs.get("multiple_outputs") is None:
            self.kwargs["multiple_outputs"] = _returns_a_dict(function)
        self.is_setup = self.is_teardown = False

    def __call__(self, *args: Any, **kwargs: Any) -> PlainXComArg:
        options = self._options(kwargs)
        self._check_call(args, options["op_kwargs"])
        return self._finish(self._class(op_args=args, **options))

    def _map(self, expand_input: ExpandInput) -> PlainXComArg:
        fixed = self._options(self._fixed, mapped=True)
        if current().version.mapped_tasks_get_every_default:
            defaults = inherited_defaults(fixed)
            if defaults.get("op_kwargs") and not self._fixed:
                unsupported("op_kwargs in the default_args of a mapped @task")
            fixed = {name: value for name, value in defaults.items() if name not in COMMON_ARGUMENTS} | fixed
        for name in expand_input.lists:
            fixed["op_kwargs"].pop(name, None)
        return self._finish(
            MappedOperator(mapped_class=self._class, expand_input=expand_input, fixed=fixed, into_op_kwargs=True)
        )

    def _options(self, op_kwargs: Mapping[str, Any], mapped: bool = False) -> dict[str, Any]:
        options = {name: value for name, value in self.kwargs.items() if name != "on_failure_fail_dagrun"}
        dag, group = resolve_parents(options.get("dag"), options.get("task_group"))
        if dag and group:
            options["task_id"] = dag.used_ids.unused(options["task_id"], group.prefix)
        # A mapped task's own default_args do not reach its function.
        if defaults := inherited_defaults(options | {"default_args": None} if mapped else options):
            op_kwargs = {name: defaults[name] for name in parameters_of(self.function) if name in defaults} | dict(
                op_kwargs
            )
        return options | {"python_callable": self.function, "op_kwargs": dict(op_kwargs)}

    def _finish(self, operator: AbstractOperator) -> PlainXComArg:
        if current().version.context_arguments_go_last:
            self._check_order()
        vars(operator)["custom_operator_name"] = self._name
        operator.decorated_type = _DECORATED_TYPES.get(self._name, "")
        if self.is_setup:
            operator.as_setup()
        if self.is_teardown:
            if "trigger_rule" in self.kwargs:
                raise ValueError("A teardown's trigger rule is fixed. Delete trigger_rule=.")
            operator.as_teardown(on_failure_fail_dagrun=self.kwargs.get("on_failure_fail_dagrun"))
        return operator.output

    def _check_names(self, method: str, arguments: Mapping[str, Any]) -> None:
        if reserved := sorted(context_keys().intersection(arguments)):
            raise ValueError(f"{method}() cannot set {reserved[0]!r}, a context variable. Rename the argument.")
        super()._check_names(method, arguments)

    def _check_order(self) -> None:
        positional = [each for each in parameters_of(self.function).values() if each.kind < each.VAR_POSITIONAL]
        for first, second in pairwise(positional):
            if first.name in context_keys() and second.name not in context_keys() and second.default is second.empty:
                advice = f"Put {second.name} before it."
                current().policy.reject(ValueError(f"{first.name} is a context variable, so it goes last. {advice}"))

    def _check_call(self, args: tuple[Any, ...], kwargs: Mapping[str, Any]) -> None:
        parameters = parameters_of(self.function)
        if not (parameters or args or kwargs):
            return
        from_context: dict[str, Any] = {}
        for position, (name, parameter) in enumerate(parameters.items()):
            if name in context_keys():
                if parameter.default is not None and parameter.default is not parameter.empty:
                    raise ValueError(f"{name} is a context variable, so its default can only be None.")
                if position >= len(args) or parameter.kind is parameter.KEYWORD_ONLY:
                    from_context[name] = None
        try:
            inspect.Signature(list(parameters.values())).bind(*args, **from_context | dict(kwargs))
        except TypeError as error:
            current().policy.reject(TypeError(f"{self.function.__name__}(): {error}"))


def _returns_a_dict(function: Function) -> bool:
    try:
        annotation = getattr(function, "__annotations__", {}).get("return")
        if isinstance(annotation, str):
            annotation = eval(annotation, inspect.unwrap(function).__globals__)
    except (NameError, TypeError):
        return False
    origin = get_origin(annotation) or annotation
    return isinstance(origin, type) and issubclass(origin, Mapping)


class GroupFactory(_Factory):
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self._build(None, args, kwargs)

    def loop(self, *, max_iterations: int, until: Function | None = None) -> TaskGroup:
        """Airflow adds a gate after the group's tasks, which decides whether they repeat."""
        gate = current().policy.missing_operator("LoopGate", "the repeats of a task-group loop")
        name = getattr(until, "__name__", "")
        with self._group() as group:
            self.function(**self._fixed)
            connect(group.leaves, gate(task_id=name if name.isidentifier() else "__loop_gate"))
        return group

    def _group(self) -> TaskGroup:
        options: dict[str, Any] = {"group_id": self.function.__name__, "add_suffix_on_collision": True} | self.kwargs
        return TaskGroup(**options)

    def _map(self, expand_input: ExpandInput) -> Any:
        names = parameters_of(self.function) if isinstance(expand_input, KeywordInput) else expand_input.lists
        return self._build(expand_input, (), {name: MappedArgument(expand_input, name) for name in names} | self._fixed)

    def _build(self, expand_input: ExpandInput | None, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        with self._group() as group:
            if expand_input and group.mapped_group:
                unsupported("a mapped group inside a mapped group")
            else:
                group.expand_input = expand_input
            returned = self.function(*args, **kwargs)
        if expand_input:
            if any(member.trigger_rule == "always" for member in group):
                raise ValueError("A task in a mapped group cannot have the trigger rule 'always'.")
            connect(producers(expand_input.lists), group)
        return group if returned is None else returned


class TaskDecorators:
    """`task` itself. Its attributes are the other decorators, such as `task.branch`."""

    def __init__(self, **preset: Any) -> None:
        self._preset = preset

    def __call__(self, python_callable: Function | None = None, **options: Any) -> Any:
        return self._decorate("@task", _operator_for("python"), python_callable, **options)

    def __getattr__(self, name: str) -> Function:
        if name.startswith("_"):
            raise AttributeError(name)
        return self if name == "python" else partial(self._decorate, f"@task.{name}", _operator_for(name))

    def _decorate(self, name: str, kind: type[BaseOperator], python_callable: Any = None, **options: Any) -> Any:
        if python_callable is None:
            return partial(self._decorate, name, kind, **options)
        if not callable(python_callable):
            raise TypeError(f"@task takes keyword arguments only. Write @task(task_id={python_callable!r}).")
        return TaskFactory(python_callable, self._preset | options, kind, name)

    def skip_if(self, condition: Callable[[Context], object], skip_message: str | None = None) -> Function:
        def decorate(factory: TaskFactory) -> TaskFactory:
            if not isinstance(factory, TaskFactory):
                raise TypeError("run_if and skip_if go above @task, and not below it or alone.")
            earlier = factory.kwargs.get("pre_execute")

            def pre_execute(context: Context) -> None:
                if earlier:
                    earlier(context)
                if condition(context):
                    raise AirflowSkipException(skip_message or "Its run_if or skip_if condition says to skip it.")

            return factory.override(pre_execute=pre_execute)

        return decorate

    def run_if(self, condition: Callable[[Context], object], skip_message: str | None = None) -> Function:
        return self.skip_if(lambda context: not condition(context), skip_message)


def _operator_for(decorator: str) -> Any:
    if decorator not in OPERATORS:
        return current().policy.missing_operator("Task" + decorator.title().replace("_", ""), f"@task.{decorator}")
    module, name = OPERATORS[decorator].split(".")
    return getattr(import_module(f"dagschool.sdk.operators.{module}"), name)


task = TaskDecorators()


def task_group(python_callable: Function | None = None, **options: Any) -> Any:
    return GroupFactory(python_callable, options) if callable(python_callable) else partial(task_group, **options)


def setup(function: Function) -> TaskFactory:
    factory = _as_factory(function)
    factory.is_setup = True
    return factory


def teardown(function: Function | None = None, *, on_failure_fail_dagrun: bool = False) -> Any:
    if function is None:
        return partial(teardown, on_failure_fail_dagrun=on_failure_fail_dagrun)
    factory = _as_factory(function).override(on_failure_fail_dagrun=on_failure_fail_dagrun)
    factory.is_teardown = True
    return factory


def result(function: Function) -> TaskFactory:
    """Marks a return value as the run's result, which changes no state."""
    return _as_factory(function)


def _as_factory(function: Function) -> TaskFactory:
    if isinstance(function, GroupFactory):
        raise TypeError("A task group cannot be a setup or a teardown. Mark the tasks in it.")
    factory: TaskFactory = function if isinstance(function, TaskFactory) else task(function)
    return factory

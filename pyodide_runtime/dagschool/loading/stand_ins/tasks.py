"""The tasks that stand in for missing operators, and for whatever missing functions seem to make."""

from __future__ import annotations

import logging
import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from dagschool.loading.stand_ins.state import stand_in_state
from dagschool.sdk.abstract_operator import SETTINGS, AbstractOperator
from dagschool.sdk.dag import DAG
from dagschool.sdk.decorators import TaskFactory
from dagschool.sdk.dependencies import connect
from dagschool.sdk.environment import current
from dagschool.sdk.groups import TaskGroup, resolve_parents
from dagschool.sdk.operators.stand_ins import StandIn
from dagschool.sdk.xcom_arg import XComArg

_PLAIN_METHODS = {*dir(list), *dir(dict), *dir(str), *dir(logging.Logger)}
_NO_TASK = re.compile(r"[A-Z].*|.*(notification|notifier|callback|hook)")


class Call:
    """A call of a function that is not here. How the file uses the result tells whether it made a task."""

    def __init__(self, name: str, args: tuple[Any, ...] = (), kwargs: dict[str, Any] | None = None) -> None:
        self.name, self.args, self.kwargs = name, args, kwargs or {}
        self.values = [*args, *self.kwargs.values()]
        self.dag, self.group = resolve_parents(
            next((value for value in self.values if isinstance(value, DAG)), None), None
        )
        self.location = current().location()
        self.task: AbstractOperator | None = None
        self.is_explained = False  # as a decorator or a `with`

    @property
    def may_make_a_task(self) -> bool:
        last = last_part(self.name)
        is_plain = _NO_TASK.fullmatch(last) or ("." in self.name and last in _PLAIN_METHODS)
        is_plain = is_plain or self.name.partition(".")[0].removesuffix("()") in stand_in_state().from_airflow
        return bool(self.dag) and not is_plain and not self.is_explained and not current().ti

    @property
    def may_be_a_task_function(self) -> bool:
        return self.may_make_a_task and "." not in self.name

    @property
    def is_given_tasks(self) -> bool:
        items = (item for value in self.values for item in (value if isinstance(value, list | tuple) else [value]))
        return any(isinstance(item, AbstractOperator | TaskGroup) for item in items)

    def add_task(self) -> AbstractOperator:
        """It may have made a task or a whole group. Either is drawn as one task."""
        if self.task is None:
            message = f"{self.name} is not here, so whatever it makes is drawn as one task."
            current().note(message, self.location, kind="shape")
            dag, group = resolve_parents(self.dag, self.group)
            task_id = self.kwargs.get("task_id") or self.kwargs.get("group_id") or slug(self.name)
            self.task = stand_in_class(last_part(self.name))(
                task_id=dag.used_ids.unused(task_id, group.prefix) if dag and group else task_id,
                dag=dag,
                task_group=group,
                op_args=self.values,
                **{name: value for name, value in self.kwargs.items() if name in ("trigger_rule", "retries")},
            )
            self.task.location = self.location
        return self.task


def add_remaining_tasks(calls: list[Call], dags: Iterable[DAG]) -> None:
    """Once the file has run: draw what it never wired with `>>`, and wire each task below those it takes from."""
    for call in calls:
        fed = any(isinstance(each, Call) and each.task for each in _inputs(call.values))
        if call.may_make_a_task and (fed or "task_id" in call.kwargs):
            call.add_task()
    todo = [task for dag in dags for task in dag.tasks]
    for task in todo:
        todo += _wire_inputs(task)
    for call in calls:
        may_build = call.is_given_tasks or any(isinstance(value, DAG) for value in call.values)
        if may_build and not call.task and not call.is_explained:
            message = f"{call.name} is not here. Any tasks or dependencies that it adds are missing."
            current().note(message, call.location, kind="shape")


def _wire_inputs(task: AbstractOperator) -> Iterator[AbstractOperator]:
    """Yields the tasks that this draws. A call that is a direct argument of a task function is taken for one too."""
    given = task.arguments
    if hasattr(task, "custom_operator_name") or (isinstance(task, StandIn) and "op_args" in given):
        for call in map(_call_of, [*given.get("op_args", ()), *dict(given.get("op_kwargs", {})).values()]):
            if call and not call.task and call.may_be_a_task_function:
                yield call.add_task()
    fields = given if issubclass(task.operator_class, StandIn) else task.operator_class.template_fields
    for each in _inputs([given.get(field) for field in fields if field not in SETTINGS]):
        for parent in each.roots if isinstance(each, XComArg) else filter(None, [each.task]):
            is_new = parent.get_dag() is task.dag and parent.task_id not in {task.task_id, *task.upstream_task_ids}
            if is_new and parent.task_id not in task.get_flat_relative_ids():  # a guess must not make a cycle
                connect(parent, task)


def _inputs(value: object) -> Iterator[Call | XComArg]:
    if call := _call_of(value):
        yield from [call] if call.task else _inputs(call.values)
    elif isinstance(value, XComArg):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _inputs(item)


def _call_of(value: object) -> Call | None:
    return getattr(value, "_call", None) if isinstance(value, str) else None


def last_part(name: str) -> str:
    return name.rpartition(".")[2].removesuffix("()")


def slug(name: str) -> str:
    name = name.removesuffix("()")
    return name if name.isidentifier() else "_".join(re.findall(r"[A-Za-z0-9]+", name)[-3:]) or "value"


@cache
def stand_in_class(name: str) -> type[StandIn]:
    """An operator's kind is told from its name."""
    name = name.rpartition(".")[2]
    kinds = {"Branch": "branch", "ShortCircuit": "short_circuit", "Sensor": "sensor"}
    kind = next((kind for word, kind in kinds.items() if word in name), "task")
    choosing = kind in ("branch", "short_circuit")
    stand_in_behavior = "it skips nothing unless its choice is supposed" if choosing else StandIn.stand_in_behavior
    return type(name, (StandIn,), {"task_kind": kind, "stand_in_behavior": stand_in_behavior})


def task_function(name: str) -> TaskFactory:
    """For a missing function that is overridden or mapped, as only a `@task` or a `@task_group` can be."""

    def function(*args: Any, **kwargs: Any) -> None:
        pass

    function.__name__ = slug(last_part(name))
    current().note(f"{name} is not here, so it is taken to be a @task with no settings.", kind="shape")
    return TaskFactory(function, {}, stand_in_class("Task"), "@task")

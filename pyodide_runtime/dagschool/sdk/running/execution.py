"""Runs one task's code: templates, hooks, `execute`, the return value and callbacks."""

import logging
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from typing import Any

from dagschool.sdk import guest
from dagschool.sdk.deployment import LoggingMixin
from dagschool.sdk.exceptions import AirflowException, DownstreamTasksSkipped
from dagschool.sdk.expand_input import MAX_MAP_LENGTH
from dagschool.sdk.mapping import MappedOperator
from dagschool.sdk.operator import BaseOperator
from dagschool.sdk.running.context import Context
from dagschool.sdk.running.task_instance import TaskInstance
from dagschool.sdk.running.templates import render, render_fields
from dagschool.sdk.running.xcom import RETURN_KEY


def own_code(task: BaseOperator) -> list[object]:
    """The functions through which a try enters the file."""
    arguments, kind = getattr(task, "fixed", vars(task)), task.operator_class
    return [arguments.get("python_callable"), kind.execute, getattr(kind, "poke", None)]


def prepare(ti: TaskInstance, definition: BaseOperator) -> None:
    """Give the try an operator of its own, with its templates filled in."""
    context = ti.context
    task = ti.task = definition.unmap(context) if isinstance(definition, MappedOperator) else copy(definition)
    if task.params:
        context["params"]  # a value that breaks its schema fails the try, even if nothing reads it
    context["task"] = task
    render_fields(task, task, context)
    if before := task.execute_hooks[0]:
        before(context)
    task.pre_execute(context)
    call_back(task.on_execute_callback, context)


def execute(ti: TaskInstance, feeds_a_map: bool) -> Any:
    task, context = ti.task, ti.context
    try:
        value = task.execute(context)
    except DownstreamTasksSkipped:
        return None
    if after := task.execute_hooks[1]:
        after(context, value)
    task.post_execute(context)
    render(task.map_index_template, task, context)  # only a label, but a bad one fails the try
    if feeds_a_map and value is None and task.stands_in and guest.current().lenient:
        message = f"{task.task_id} is a stand-in with no output, so what maps over it gets one item."
        guest.current().note(message, task.source_line, kind="shape")
        value = [{}]  # a dict, which suits `expand_kwargs` too
    _push(ti, value if task.do_xcom_push else None, feeds_a_map)
    return value


def _push(ti: TaskInstance, value: Any, feeds_a_map: bool) -> None:
    if feeds_a_map:
        if isinstance(value, str | bytes) or not isinstance(value, Sequence | dict):
            raise AirflowException(
                f"Another task maps over this one's output, so it must be a list or a dict: {value!r}"
            )
        if len(value) > MAX_MAP_LENGTH:
            raise AirflowException(f"{len(value)} items are too many to map over. max_map_length is {MAX_MAP_LENGTH}.")
    if value is None:
        return
    if ti.task.multiple_outputs:
        if not isinstance(value, Mapping) or not all(isinstance(key, str) for key in value):
            raise TypeError("With multiple_outputs, a task must return a dict whose keys are strings.")
        for key, item in value.items():
            ti.xcom_push(key, item)
    ti.xcom_push(RETURN_KEY, value)


def as_list(callbacks: Any) -> list[Callable[[Context], object]]:
    return [callbacks] if callable(callbacks) else list(callbacks or ())


def call_back(callbacks: Any, context: Context) -> None:
    """An error in a callback is logged, and changes no state."""
    here = guest.current()
    for callback in as_list(callbacks):
        earlier, here.refusal = here.refusal, None
        try:
            callback(context)
        except Exception as error:
            logging.getLogger("airflow.task").error("A callback failed: %r", error)
        if refusal := here.refusal:
            here.note(f"A callback is cut short. {refusal}", refusal.line, kind="not_simulated")
        here.refusal = earlier


class BaseNotifier(LoggingMixin):
    """A callback with template fields."""

    template_fields: Sequence[str] = ()

    def __call__(self, context: Context) -> None:
        rendered = copy(self)
        render_fields(rendered, context["task"], context)
        rendered.notify(context)

    def notify(self, context: Context) -> None:
        raise NotImplementedError(f"{type(self).__name__} has no notify() method.")

"""The steps of one task's code: templates, hooks, `execute`, the return value and callbacks."""

import logging
from collections.abc import Mapping, Sequence
from typing import Any

from dagschool.errors import Location
from dagschool.execution.deferral import Deferral
from dagschool.execution.task_instance import TaskInstance
from dagschool.execution.templates import Templater
from dagschool.sdk.abstract_operator import AbstractOperator
from dagschool.sdk.exceptions import AirflowException, DownstreamTasksSkipped
from dagschool.sdk.expand_input import MAX_MAP_LENGTH
from dagschool.sdk.mapping import MappedOperator
from dagschool.sdk.xcom_arg import RETURN_KEY


def prepare(ti: TaskInstance, definition: AbstractOperator) -> None:
    """Give the try an operator of its own, with its templates filled in."""
    context = ti.context
    ti.task = definition.unmap(context) if isinstance(definition, MappedOperator) else _shallow_copy(definition)
    task: Any = ti.task
    if task.params:
        context["params"]  # a value that breaks its schema fails the try, even if nothing reads it
    context["task"] = task
    Templater(ti.environment, task, context).render_fields(task)
    if before := task.pre_execute_hook:
        before(context)
    task.pre_execute(context)
    run_callbacks(ti, task.on_execute_callback)


def _shallow_copy(task: AbstractOperator) -> AbstractOperator:
    """As `copy.copy` makes it, in a quarter of the time."""
    copied = object.__new__(type(task))
    vars(copied).update(vars(task))
    return copied


def execute(ti: TaskInstance, is_mapped_over: bool, deferral: Deferral | None) -> Any:
    task, context = ti.task, ti.context
    try:
        value = deferral.resume(task, context) if deferral else task.execute(context)
    except DownstreamTasksSkipped:
        return None
    if ti.environment.version.pushes_before_post_execute:
        _push(ti, value, is_mapped_over)
        _finish(ti, value, result=value)
    else:
        _finish(ti, value)
        _push(ti, value, is_mapped_over)
    return value


def _finish(ti: TaskInstance, value: Any, **arguments: Any) -> None:
    task, context = ti.task, ti.context
    if after := task.post_execute_hook:
        after(context, value)
    task.post_execute(context, **arguments)
    ti.render(task.map_index_template, context)  # only a label, but a bad one fails the try


def _push(ti: TaskInstance, value: Any, is_mapped_over: bool) -> None:
    if is_mapped_over and value is None:
        value = ti.environment.policy.missing_output(ti.task)
    value = value if ti.task.do_xcom_push else None
    if is_mapped_over:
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


def run_callbacks(ti: TaskInstance, callbacks: Any) -> None:
    """An error in a callback is logged, and changes no state."""
    here = ti.environment
    for callback in [callbacks] if callable(callbacks) else callbacks or ():
        earlier, here.refusal = here.refusal, None
        try:
            callback(ti.context)
        except Exception as error:
            logging.getLogger("airflow.task").error("A callback failed: %r", error)
        if refusal := here.refusal:
            here.note(
                f"A callback is cut short. {refusal}", Location(here.filename, refusal.line), kind="not_simulated"
            )
        here.refusal = earlier

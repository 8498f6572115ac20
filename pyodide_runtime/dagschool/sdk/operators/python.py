"""Operators that call a Python function."""

import inspect
from collections.abc import Callable, Collection, Generator, Mapping
from typing import Any

from dagschool.sdk.abstract_operator import parameters_of, takes_any_keyword
from dagschool.sdk.assets import Metadata
from dagschool.sdk.context import get_current_context
from dagschool.sdk.environment import current
from dagschool.sdk.exceptions import AirflowException
from dagschool.sdk.operator import BaseOperator
from dagschool.sdk.operators.skipping import BranchMixIn, SkipMixin, short_circuited, skip_tasks
from dagschool.sdk.proxy import Proxy
from dagschool.sdk.types import Context
from dagschool.sdk.unsupported import unsupported_attributes


class CallsPython(BaseOperator):
    template_fields: Collection[str] = ("templates_dict", "op_args", "op_kwargs")

    def __init__(
        self,
        *,
        python_callable: Callable[..., Any],
        op_args: Collection[Any] | None = None,
        op_kwargs: Mapping[str, Any] | None = None,
        templates_dict: Mapping[str, Any] | None = None,
        templates_exts: list[str] | None = None,
        show_return_value_in_logs: bool = True,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        if not callable(python_callable):
            raise AirflowException("python_callable must be a function. Pass its name, without calling it.")
        self.python_callable, self.templates_dict = python_callable, templates_dict
        self.op_args, self.op_kwargs = op_args or (), op_kwargs or {}
        self.template_ext = templates_exts or self.template_ext
        self.show_return_value_in_logs = show_return_value_in_logs

    def call(self, context: Context) -> Any:
        """Call the function with its own arguments, and with as much of the context as it asks for."""
        context.update(self.op_kwargs, templates_dict=self.templates_dict)
        parameters = parameters_of(self.python_callable)
        for name, parameter in list(parameters.items())[: len(self.op_args)]:
            is_filled = parameter.kind is parameter.POSITIONAL_OR_KEYWORD or current().version.star_args_reserve_names
            if is_filled and name in context:
                raise ValueError(f"The argument {name!r} is passed by position, but the context reserves that name.")
        takes_all = takes_any_keyword(parameters)
        keywords = {name: context[name] for name in (context if takes_all else parameters) if name in context}
        for name in current().version.proxied_keywords if takes_all else ():
            if name not in self.op_kwargs:
                keywords[name] = Proxy(keywords[name])
        self.op_kwargs = keywords
        return self.execute_callable()

    def execute_callable(self) -> Any:
        value = self.python_callable(*self.op_args, **self.op_kwargs)
        if inspect.iscoroutine(value) and not current().version.awaits_callables:
            value.close()  # it is returned as it is, and Python would warn of that
        elif inspect.iscoroutine(value):
            from dagschool.sdk.event_loop import run

            return run(value)
        return _exhaust(value) if inspect.isgeneratorfunction(self.python_callable) else value


def _exhaust(generator: Generator[object, None, Any]) -> Any:
    """A task may yield the extras of its outlets. Only what it returns is its value."""
    try:
        while True:
            if isinstance(yielded := next(generator), Metadata):
                get_current_context()["outlet_events"][yielded.asset].extra.update(yielded.extra or {})
    except StopIteration as finished:
        return finished.value


@unsupported_attributes("PythonOperator", "BLUE aexecute aexecute_callable determine_kwargs resume_with_input")
class PythonOperator(CallsPython):
    def execute(self, context: Context) -> Any:
        return self.call(context)


class BranchPythonOperator(PythonOperator, BranchMixIn):
    task_kind = "branch"

    def execute(self, context: Context) -> Any:
        return self.do_branch(context, self.call(context))


class ShortCircuitOperator(PythonOperator, SkipMixin):
    task_kind = "short_circuit"

    def __init__(self, *, ignore_downstream_trigger_rules: bool = True, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.ignore_downstream_trigger_rules = ignore_downstream_trigger_rules

    def execute(self, context: Context) -> Any:
        if not (condition := self.call(context)):
            skip_tasks(
                context["ti"], map(self.dag.get_task, short_circuited(self, self.ignore_downstream_trigger_rules))
            )
        return condition

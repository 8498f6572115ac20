"""`BaseOperator`, which every operator derives from."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import Any, NoReturn

from dagschool.sdk.abstract_operator import AbstractOperator, inherited_defaults, parameters_of
from dagschool.sdk.arguments import with_new_names
from dagschool.sdk.context import running_ti
from dagschool.sdk.environment import active, current
from dagschool.sdk.exceptions import TaskDeferralTimeout, TaskDeferred
from dagschool.sdk.mapping import Partial
from dagschool.sdk.types import Context


class BaseOperator(AbstractOperator):
    def __init_subclass__(cls, **options: Any) -> None:
        """Have each subclass take its own arguments from `default_args`, and follow the outputs passed to it."""
        super().__init_subclass__(**options)
        if not (init := vars(cls).get("__init__")):
            return

        @wraps(init)
        def initialise(self: BaseOperator, *args: object, **arguments: Any) -> None:
            if args:
                raise TypeError(f"{type(self).__name__} takes keyword arguments only, as in task_id='name'.")
            arguments = current().policy.arguments(with_new_names(arguments))
            if defaults := inherited_defaults(arguments):
                arguments = {name: defaults[name] for name in parameters_of(init) if name in defaults} | arguments
            init(self, **arguments)
            if type(self).__init__ is initialise and not current().ti:
                self.follow_outputs()

        cls.__init__ = initialise  # type: ignore[assignment]

    @classmethod
    def partial(cls, **arguments: Any) -> Partial:
        return Partial(cls, arguments)

    def execute(self, context: Context) -> Any:
        raise NotImplementedError(f"{self.task_type} has no execute() method.")

    def pre_execute(self, context: Context) -> None:
        pass

    def post_execute(self, context: Context, result: Any = None) -> None:
        pass

    def on_kill(self) -> None:
        pass

    def render_template(self, content: Any, context: Context) -> Any:
        return running_ti("render_template()").render(content, context)

    @property
    def xcom_push(self) -> Callable[..., Any]:
        return self._through_ti("xcom_push")

    @property
    def xcom_pull(self) -> Callable[..., Any]:
        return self._through_ti("xcom_pull")

    def _through_ti(self, method: str) -> Callable[..., Any]:
        if active and not current().version.tasks_read_the_database:
            raise AttributeError(f'An operator has no {method} in Airflow 3. Use context["ti"].{method}.')
        return lambda context, *args, **kwargs: getattr(context["ti"], method)(*args, **kwargs)

    def defer(self, *, trigger: Any, method_name: str, kwargs: Any = None, timeout: Any = None) -> NoReturn:
        raise TaskDeferred(trigger=trigger, method_name=method_name, kwargs=kwargs, timeout=timeout)

    def resume_execution(self, next_method: str | None, next_kwargs: dict[str, Any], context: Context) -> Any:
        """With no method, the deferral has timed out."""
        if next_method is None:
            raise TaskDeferralTimeout("Its trigger did not fire within the timeout.")
        return getattr(self, next_method)(context, **next_kwargs)


class EmptyOperator(BaseOperator):
    def execute(self, context: Context) -> None:
        pass

"""`@asset`: an asset, and a DAG of one task that updates it."""

from collections.abc import Callable
from typing import Any

from dagschool.sdk.abstract_operator import parameters_of
from dagschool.sdk.assets import Asset
from dagschool.sdk.dag import DAG
from dagschool.sdk.operators.python import PythonOperator
from dagschool.sdk.types import Context
from dagschool.sdk.unsupported import unsupported_attributes


class _AssetMainOperator(PythonOperator):
    """Its function may ask for `self`, `context` and `outlet_events`. Any other argument names an inlet."""

    def execute(self, context: Context) -> Any:
        known = {"self": self.outlets[0], "context": context, "outlet_events": context["outlet_events"]}
        known |= {inlet.name: context["ti"].api.assets.resolve(inlet) for inlet in self.inlets}
        self.op_kwargs = {name: known[name] for name in parameters_of(self.python_callable) if name in known}
        return self.execute_callable()


@unsupported_attributes("asset", "multi")
class asset:
    def __init__(
        self,
        *,
        schedule: object,
        name: str | None = None,
        uri: str | None = None,
        dag_id: str | None = None,
        **settings: Any,
    ) -> None:
        self._own = {key: settings.pop(key) for key in ("group", "extra", "watchers") if key in settings}
        self._name, self._uri, self._dag_id, self._settings = name, uri, dag_id, {"schedule": schedule, **settings}

    def __call__(self, function: Callable[..., Any]) -> Asset:
        options = getattr(function, "kwargs", {})  # of a `@task` below the `@asset`
        function = getattr(function, "function", function)
        made = Asset(self._name or function.__name__, self._uri, **self._own)
        inlets = [
            Asset.ref(name=name)
            for name, parameter in parameters_of(function).items()
            if name not in ("self", "context", "outlet_events") and parameter.default is parameter.empty
        ]
        with DAG(self._dag_id or made.name, **self._settings):
            options = {"task_id": function.__name__, **options}
            _AssetMainOperator(python_callable=function, inlets=inlets, outlets=[made], **options)
        return made

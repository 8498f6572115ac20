"""The context that task code and templates receive."""

from collections.abc import Callable, Iterator, MutableMapping
from importlib import import_module
from typing import Any, NoReturn

from dagschool.execution.asset_events import InletEvents, OutletEvents, TriggeringAssetEvents
from dagschool.execution.task_instance import TaskInstance
from dagschool.execution.templates import DATE_FORMATS
from dagschool.sdk.environment import not_simulated
from dagschool.sdk.proxy import Proxy
from dagschool.sdk.variables import VariableAccessor
from dagschool.sdk.virtual_time import as_pendulum

Entries = dict[str, Callable[[TaskInstance], Any]]


def _formatted(name: str) -> Callable[[TaskInstance], str]:
    return lambda ti: DATE_FORMATS[name](ti.own_run.logical_date)


def last_success_date(name: str, ti: TaskInstance) -> Any:
    return as_pendulum(getattr(ti.own_run.previous("success"), name, None))


def _of_last_success(name: str) -> Callable[[TaskInstance], Any]:
    return lambda ti: Proxy(last_success_date(name, ti))


class _StateStore:
    def __getattr__(self, name: str) -> NoReturn:
        raise AttributeError(name) if name.startswith("_") else not_simulated("the task state store")


UNDATED_CONTEXT: Entries = {
    "ti": lambda ti: ti,
    "task_instance": lambda ti: ti,
    "task": lambda ti: ti.task,
    "dag": lambda ti: ti.task.dag,
    "dag_run": lambda ti: ti.own_run,
    "run_id": lambda ti: ti.run_id,
    "params": lambda ti: ti.task.params.resolved(ti.own_run.conf),
    "macros": lambda _: import_module("dagschool.sdk.macros"),
    "var": lambda _: {"value": VariableAccessor(False), "json": VariableAccessor(True)},
    "conn": lambda _: import_module("dagschool.sdk.hooks").ConnectionAccessor(),
    "task_state_store": lambda _: _StateStore(),
    "inlets": lambda ti: ti.task.inlets,
    "outlets": lambda ti: ti.task.outlets,
    "inlet_events": lambda ti: InletEvents(ti.own_run.api.assets, ti.task.inlets),
    "outlet_events": lambda ti: OutletEvents(ti.own_run.api.assets),
    "triggering_asset_events": lambda ti: TriggeringAssetEvents(
        ti.own_run.api.assets, ti.own_run.consumed_asset_events
    ),
    "map_index_template": lambda ti: ti.task.map_index_template,
    "partition_key": lambda _: None,
    "partition_date": lambda _: None,
    "task_reschedule_count": lambda ti: ti.pokes if getattr(ti.task, "reschedule", False) else 0,
    "task_instance_key_str": lambda ti: f"{ti.dag_id}__{ti.task_id}__{ti.context.get('ds_nodash', ti.run_id)}",
    "prev_start_date_success": _of_last_success("start_date"),
    "prev_end_date_success": _of_last_success("end_date"),
}
# A run that has no logical date has none of these.
DATED_CONTEXT: Entries = {
    **UNDATED_CONTEXT,
    **{name: _formatted(name) for name in DATE_FORMATS},
    "logical_date": lambda ti: as_pendulum(ti.own_run.logical_date),
    "data_interval_start": lambda ti: as_pendulum(ti.own_run.data_interval_start),
    "data_interval_end": lambda ti: as_pendulum(ti.own_run.data_interval_end),
    "prev_data_interval_start_success": _of_last_success("data_interval_start"),
    "prev_data_interval_end_success": _of_last_success("data_interval_end"),
}


class LazyContext(MutableMapping[str, Any]):
    """Each value is made when first read, so that a task which needs no dates does not wait for pendulum."""

    def __init__(self, ti: TaskInstance, entries: Entries) -> None:
        self._ti, self._entries = ti, entries
        self._values: dict[str, Any] = {}

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return dict  # for `isinstance`, as Airflow's is one

    def __getitem__(self, name: str) -> Any:
        if name not in self._values:
            self._values[name] = self._entries[name](self._ti)
        return self._values[name]

    def __setitem__(self, name: str, value: Any) -> None:
        self._values[name] = value

    def __delitem__(self, name: str) -> None:
        self._entries = {other: make for other, make in self._entries.items() if other != name}
        self._values.pop(name, None)

    def __contains__(self, name: object) -> bool:
        return name in self._values or name in self._entries

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries | self._values)

    def __len__(self) -> int:
        return len(self._entries | self._values)

    def __repr__(self) -> str:
        return repr(self.copy())

    def __or__(self, other: Any) -> Any:
        return self.copy() | other

    def copy(self) -> dict[str, Any]:
        return dict(self)


def exported_variables(ti: TaskInstance) -> dict[str, str]:
    """What a worker puts in `os.environ` for a try."""
    task, date = ti.task, ti.own_run.logical_date
    values = {
        "DAG_EMAIL": ",".join(task.email) if isinstance(task.email, list) else task.email,
        "DAG_OWNER": task.owner,
        "DAG_ID": ti.dag_id,
        "TASK_ID": ti.task_id,
        ti.own_run.version.logical_date_variable: date and date.isoformat(),
        "TRY_NUMBER": ti.try_number,
        "DAG_RUN_ID": ti.run_id,
    }
    return {f"AIRFLOW_CTX_{name}": str(value) for name, value in values.items() if value}

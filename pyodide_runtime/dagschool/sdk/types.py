"""What task code can count on in `ti` and `dag_run`. The package `execution` has the classes that derive from these."""

from abc import ABC, abstractmethod
from collections.abc import MutableMapping
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from dagschool.engine.graph import Graph
from dagschool.engine.run import Instance, Run
from dagschool.engine.scheduler import Scheduler
from dagschool.schedules import RunDates

if TYPE_CHECKING:
    import sqlite3

Context = MutableMapping[str, Any]


class XComs(Protocol):
    """The XCom values of one run."""

    def is_finished(self, task_id: str) -> bool: ...

    def one(self, task_id: str, key: str, map_index: int) -> Any: ...

    def every(self, task_id: str, key: str) -> list[Any]: ...


class ExternalWait(NamedTuple):
    """What an `ExternalTaskSensor` looks for."""

    dag_id: str
    task_ids: tuple[str, ...]  # none if it waits for the whole run
    logical_dates: tuple[datetime, ...]


class OtherDags(Protocol):
    """What a task can ask about any DAG of its deployment."""

    scheduler: Scheduler

    def graph_of(self, dag_id: str) -> Graph | None: ...

    def run_named(self, dag_id: str, run_id: str) -> Run | None: ...

    def clear(self, run: Run, instances: list[Instance]) -> None: ...

    def trigger_from(self, source: Instance, dag_id: str, run_id: str, dates: RunDates, conf: Any) -> None: ...


class DagRun:
    dates: RunDates


class TaskInstance(ABC):
    context: Context
    task: Any  # the try's own copy of the operator
    api: OtherDags
    instance: Instance
    stored: dict[str, Any]  # what an operator keeps from one try to the next
    waiting_for: ExternalWait | None = None
    map_index: int
    pokes: int
    waiting_since: datetime  # when a sensor began to wait
    skips: tuple[str, ...]  # the decision of a branch or a short circuit

    @abstractmethod
    def xcom_push(self, key: str, value: Any) -> None: ...

    @abstractmethod
    def spend(self, duration: timedelta) -> None:
        """Let virtual time pass, up to the task's `execution_timeout`."""

    @abstractmethod
    def render(self, value: Any, context: Context) -> Any:
        """The value with its templates and references filled in."""

    @abstractmethod
    def use_warehouse(self) -> "sqlite3.Connection": ...

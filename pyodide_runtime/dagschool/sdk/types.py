"""What task code can count on in `ti` and `dag_run`. The package `execution` has the classes that derive from these."""

from abc import ABC, abstractmethod
from collections.abc import MutableMapping
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any, Protocol

from dagschool.schedules import RunDates

if TYPE_CHECKING:
    import sqlite3

Context = MutableMapping[str, Any]


class XComs(Protocol):
    """The XCom values of one run."""

    def is_finished(self, task_id: str) -> bool: ...

    def one(self, task_id: str, key: str, map_index: int) -> Any: ...

    def every(self, task_id: str, key: str) -> list[Any]: ...


class DagRun:
    dates: RunDates


class TaskInstance(ABC):
    context: Context
    task: Any  # the try's own copy of the operator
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

"""Airflow's exceptions, with the same ancestry, so that `except` clauses catch what they would there."""

from datetime import timedelta
from typing import Any

from dagschool.engine.executor import Watch


class AirflowException(Exception):
    pass


class AirflowSkipException(AirflowException):
    """Ends the task as skipped."""


class AirflowFailException(AirflowException):
    """Ends the task as failed, with no retry."""


class AirflowSensorTimeout(AirflowException):
    """Ends a sensor as failed, with no retry."""


class AirflowTaskTimeout(BaseException):
    """The try went past its `execution_timeout`."""


class AirflowTaskTerminated(BaseException):
    """Ends the task as failed, with no retry."""


class AirflowNotFoundException(AirflowException):
    pass


class AirflowConfigException(Exception):
    pass


class AirflowRuntimeError(Exception):
    pass


class AirflowDagCycleException(AirflowException):
    pass


class DuplicateTaskIdFound(AirflowException):
    pass


class TaskNotFound(AirflowException):
    pass


class XComNotFound(AirflowException):
    pass


class ParamValidationError(AirflowException):
    pass


class DownstreamTasksSkipped(AirflowException):
    """Ends a branch or a short circuit as a success, before its return value is stored."""


class TaskDeferralError(AirflowException):
    pass


class TaskDeferralTimeout(AirflowException):
    pass


class TaskDeferred(BaseException):
    """Gives up the worker until the trigger fires. Then the named method is called, on a new copy of the operator."""

    def __init__(self, *, trigger: Any, method_name: str, kwargs: Any = None, timeout: timedelta | float | None = None):
        self.trigger, self.method_name, self.kwargs = trigger, method_name, kwargs or {}
        self.timeout = timedelta(seconds=timeout) if isinstance(timeout, int | float) else timeout


class PokeAgain(BaseException):
    """A task that waits has found nothing. Its `execute` is called again after the wait, or when the watch is over."""

    def __init__(self, wait: timedelta, frees_its_slot: bool, watch: Watch | None = None) -> None:
        self.wait, self.frees_its_slot, self.watch = wait, frees_its_slot, watch

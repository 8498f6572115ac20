"""Airflow's exceptions, with the same ancestry, so that `except` clauses catch what they would there."""

from datetime import timedelta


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


class PokeAgain(BaseException):
    """A sensor's poke found nothing. Its `execute` is called again after the wait."""

    def __init__(self, wait: timedelta, frees_its_slot: bool) -> None:
        self.wait, self.frees_its_slot = wait, frees_its_slot

"""Airflow's exceptions, with the same ancestry, so that `except` clauses catch what they would there."""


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

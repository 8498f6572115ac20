"""Runs each try through the Task SDK's own runner and the Execution API, as `dag.test()` does.

A try is a greenlet, so that it can wait on the virtual clock while the scheduler and other tries go on.
"""

import io
import sys
import time
from contextlib import contextmanager, nullcontext
from datetime import timedelta
from types import SimpleNamespace

import greenlet
from airflow.providers.standard.sensors import time_delta
from airflow.sdk.api.datamodels._generated import TaskInstance
from airflow.sdk.bases import sensor
from airflow.sdk.definitions._internal.contextmanager import _CURRENT_CONTEXT
from airflow.sdk.exceptions import AirflowRescheduleException, AirflowSensorTimeout, AirflowTaskTimeout
from airflow.sdk.execution_time import supervisor, task_runner, timeout

from tests.conformance.recorder import clock

USUAL_LENGTH = timedelta(minutes=1)


class Try(greenlet.greenlet):
    def __init__(self, workload, task, supposed):
        super().__init__()
        self.ti = TaskInstance(**workload.ti.model_dump(include=set(TaskInstance.model_fields)))
        self.task = task
        self.supposed = supposed
        self.started_at = self.wakes_at = clock.now()
        self.deadline = None
        self.printed = io.StringIO()
        self.result = None
        self._comms, self._contexts = None, []

    def run(self):
        self.result = supervisor.run_task_in_process(ti=self.ti, task=self.task)

    def resume(self):
        """The SDK keeps a try's state in module globals, so they are put away while it waits."""
        stdout, sys.stdout = sys.stdout, self.printed
        _CURRENT_CONTEXT[:] = self._contexts
        if self._comms:
            task_runner.SUPERVISOR_COMMS = self._comms
        try:
            self.switch()
        finally:
            sys.stdout = stdout
            self._comms = vars(task_runner).pop("SUPERVISOR_COMMS", None)
            self._contexts, _CURRENT_CONTEXT[:] = list(_CURRENT_CONTEXT), []

    def wait(self, length):
        self.wakes_at = clock.now() + length
        overdue = self.deadline is not None and self.wakes_at > self.deadline
        if overdue:
            self.wakes_at = self.deadline
        self.parent.switch()
        if overdue:
            raise AirflowTaskTimeout("Timeout")


def _sleep(seconds, sleep=time.sleep):
    current = greenlet.getcurrent()
    return current.wait(timedelta(seconds=seconds)) if isinstance(current, Try) else sleep(seconds)


@contextmanager
def _timeout(seconds):
    current = greenlet.getcurrent()
    current.deadline = clock.now() + timedelta(seconds=seconds)
    try:
        yield
        if (length := current.supposed.length(current.ti)) and clock.now() + length > current.deadline:
            current.wait(length)
    finally:
        current.deadline = None


def _last_its_length():
    current = greenlet.getcurrent()
    length = current.supposed.length(current.ti)
    current.wait(min(USUAL_LENGTH, current.task.execution_timeout or USUAL_LENGTH) if length is None else length)


def _prepare(ti, log, context, prepare=task_runner._prepare):
    if greenlet.getcurrent().supposed.replaces_code(ti):
        if ti.task.is_mapped:
            ti.render_templates(context=context)  # this makes the instance's own operator
        return None
    try:
        return prepare(ti, log, context)
    except BaseException:
        _last_its_length()
        raise


class _Timeout(float):
    """A real poke takes a moment, so one that is due right at a sensor's timeout comes after it."""

    __lt__ = float.__le__


def _execute_task(context, ti, log, execute=task_runner._execute_task):
    if isinstance(ti.task, sensor.BaseSensorOperator):
        vars(ti.task)["timeout"] = _Timeout(ti.task.timeout)
    try:
        return greenlet.getcurrent().supposed.execute(ti, context, lambda: execute(context, ti, log))
    finally:
        if not isinstance(sys.exception(), AirflowTaskTimeout | AirflowSensorTimeout | AirflowRescheduleException):
            _last_its_length()


time.sleep = time_delta.sleep = _sleep
sensor.time = SimpleNamespace(sleep=_sleep, monotonic=lambda: clock.now().timestamp())
timeout.timeout = _timeout
task_runner._prepare = _prepare
task_runner._execute_task = _execute_task
# The socket serves only child processes of a task.
supervisor.InProcessTestSupervisor._setup_subprocess_socket = lambda _: nullcontext()

"""Sensors. Waiting costs no real time: between pokes the try hands the clock back to the scheduler."""

from dataclasses import dataclass
from datetime import timedelta
from itertools import count
from math import ceil
from typing import Any, ClassVar

from dagschool.engine.executor import Watch
from dagschool.engine.graph import Kind
from dagschool.sdk.abstract_operator import as_timedelta
from dagschool.sdk.arguments import check_types
from dagschool.sdk.backoff import jittered
from dagschool.sdk.exceptions import (
    AirflowException,
    AirflowFailException,
    AirflowSensorTimeout,
    AirflowSkipException,
    AirflowTaskTimeout,
    PokeAgain,
)
from dagschool.sdk.operator import BaseOperator
from dagschool.sdk.operators.python import CallsPython
from dagschool.sdk.types import Context, TaskInstance
from dagschool.sdk.unsupported import old_attributes
from dagschool.sdk.virtual_time import now


@dataclass
class PokeReturnValue:
    is_done: bool
    xcom_value: Any = None

    def __bool__(self) -> bool:
        return self.is_done


def _skip_for(error: BaseException) -> AirflowSkipException:
    return AirflowSkipException(f"The sensor skips instead of failing: {error}")


@old_attributes("sensor", "skip skip_all_except")
class BaseSensorOperator(BaseOperator):
    task_kind: ClassVar[Kind] = "sensor"
    valid_modes = ("poke", "reschedule")

    def __init__(
        self,
        *,
        poke_interval: float | timedelta = 60,
        timeout: float | timedelta | None = None,
        mode: str = "poke",
        soft_fail: bool = False,
        silent_fail: bool = False,
        never_fail: bool = False,
        exponential_backoff: bool = False,
        max_wait: float | timedelta | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        lengths = {"poke_interval": poke_interval, "timeout": timeout, "max_wait": max_wait}
        check_types(lengths, dict.fromkeys(lengths, int | float | timedelta))
        self.poke_interval = as_timedelta(poke_interval).total_seconds()
        self.timeout = as_timedelta(timedelta(days=7) if timeout is None else timeout).total_seconds()
        self.mode, self.exponential_backoff, self.max_wait = mode, exponential_backoff, max_wait
        self.soft_fail, self.silent_fail, self.never_fail = soft_fail, silent_fail, never_fail
        if mode not in self.valid_modes:
            raise ValueError(f"A sensor's mode is 'poke' or 'reschedule', and not {mode!r}.")
        if min(self.poke_interval, self.timeout) < 0:
            raise ValueError("poke_interval and timeout cannot be negative.")
        if soft_fail and never_fail:
            raise ValueError("soft_fail and never_fail exclude each other. Keep one.")

    @property
    def reschedule(self) -> bool:
        return self.mode == "reschedule"

    def poke(self, context: Context) -> bool | PokeReturnValue:
        raise NotImplementedError(f"{self.task_type} has no poke() method.")

    def execute(self, context: Context) -> Any:
        ti: TaskInstance = context["ti"]
        if answer := self._poke_handling_errors(context):
            return answer.xcom_value if isinstance(answer, PokeReturnValue) else None
        waited = (now() - ti.waiting_since).total_seconds()
        # Real pokes take a moment, so one that is due right at the timeout comes just after it.
        if waited >= self.timeout:
            message = f"The sensor timed out: it waited {waited:g} seconds, and its timeout is {self.timeout:g}."
            raise AirflowSkipException(message) if self.soft_fail else AirflowSensorTimeout(message)
        wait = timedelta(seconds=self._interval(ti, waited))
        if not self.exponential_backoff and (watch := self.watch(context, wait)):
            wait *= ceil((self.timeout - waited) / wait.total_seconds())  # the poke that times out
            raise PokeAgain(wait, self.reschedule, watch)
        raise PokeAgain(wait, self.reschedule)

    def watch(self, context: Context, interval: timedelta) -> Watch | None:
        """A sensor that can tell which pokes would find nothing need not make them."""
        return None

    def resume_execution(self, next_method: str | None, next_kwargs: dict[str, Any], context: Context) -> Any:
        try:
            if next_method is None:
                raise AirflowSensorTimeout("The sensor timed out while it was deferred.")
            return super().resume_execution(next_method, next_kwargs, context)
        except AirflowException as error:
            if self.soft_fail or self.never_fail:
                raise _skip_for(error) from error
            raise

    def _poke_handling_errors(self, context: Context) -> bool | PokeReturnValue:
        try:
            return self.poke(context)
        except AirflowSkipException:
            raise
        except (AirflowSensorTimeout, AirflowTaskTimeout, AirflowFailException) as error:
            if self.soft_fail or self.never_fail:
                raise _skip_for(error) from error
            raise
        except Exception as error:
            if self.silent_fail:
                self.log.error("The poke failed: %r", error)
                return False
            if self.never_fail:
                raise _skip_for(error) from error
            raise

    def _interval(self, ti: TaskInstance, waited: float) -> float:
        interval = self.poke_interval
        if self.exponential_backoff:
            waits = (
                jittered(int(interval * 2 ** min(n - 2, 40)), self.dag_id, self.task_id, ti.waiting_since, n)
                for n in count(1 if self.reschedule else ti.pokes + 1)
            )
            wait = passed = next(waits)
            while self.reschedule and passed <= waited:  # it tells the number of its poke from the time
                passed += (wait := next(waits))
            interval = min(wait, self.timeout - waited)
            if self.max_wait:
                interval = min(interval, as_timedelta(self.max_wait).total_seconds())
        return interval or 1


class PythonSensor(BaseSensorOperator, CallsPython):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)

    def poke(self, context: Context) -> bool | PokeReturnValue:
        answer = self.call(context)
        return answer if isinstance(answer, PokeReturnValue) else bool(answer)

"""Sensors. Waiting costs no real time: between pokes the try hands the clock back to the scheduler."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from itertools import count
from typing import Any, ClassVar

from dagschool.engine.graph import Kind
from dagschool.schedules.dates import in_utc
from dagschool.sdk.abstract_operator import as_timedelta
from dagschool.sdk.arguments import check_types
from dagschool.sdk.backoff import jittered
from dagschool.sdk.exceptions import (
    AirflowFailException,
    AirflowSensorTimeout,
    AirflowSkipException,
    AirflowTaskTimeout,
    PokeAgain,
)
from dagschool.sdk.operator import BaseOperator
from dagschool.sdk.operators.calendar import run_date, weekdays
from dagschool.sdk.operators.python import CallsPython
from dagschool.sdk.types import Context, TaskInstance
from dagschool.sdk.unsupported import unsupported
from dagschool.sdk.virtual_time import now


@dataclass
class PokeReturnValue:
    is_done: bool
    xcom_value: Any = None

    def __bool__(self) -> bool:
        return self.is_done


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
        raise PokeAgain(timedelta(seconds=self._interval(ti, waited)), frees_its_slot=self.reschedule)

    def _poke_handling_errors(self, context: Context) -> bool | PokeReturnValue:
        try:
            return self.poke(context)
        except AirflowSkipException:
            raise
        except (AirflowSensorTimeout, AirflowTaskTimeout, AirflowFailException) as error:
            if self.soft_fail or self.never_fail:
                raise AirflowSkipException(f"The sensor skips instead of failing: {error}") from error
            raise
        except Exception as error:
            if self.silent_fail:
                self.log.error("The poke failed: %r", error)
                return False
            if self.never_fail:
                raise AirflowSkipException(f"The sensor skips instead of failing: {error}") from error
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


class _ClockSensor(BaseSensorOperator):
    def __init__(self, *, deferrable: bool = False, end_from_trigger: bool = False, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        if deferrable:
            unsupported("deferrable=True")

    def target(self, context: Context) -> datetime:
        raise NotImplementedError

    def poke(self, context: Context) -> bool:
        return now() > in_utc(self.target(context))


class DateTimeSensor(_ClockSensor):
    template_fields: Collection[str] = ("target_time",)

    def __init__(self, *, target_time: str | datetime, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.target_time = target_time

    def target(self, context: Context) -> datetime:
        return datetime.fromisoformat(self.target_time) if isinstance(self.target_time, str) else self.target_time


class TimeDeltaSensor(_ClockSensor):
    def __init__(self, *, delta: timedelta, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.delta = delta

    def target(self, context: Context) -> datetime:
        dates = context["dag_run"].dates
        moment: datetime = (dates.data_interval_end or dates.run_after) + self.delta
        return moment


class WaitSensor(_ClockSensor):
    template_fields: Collection[str] = ("time_to_wait",)

    def __init__(self, *, time_to_wait: timedelta | int | str, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.time_to_wait = time_to_wait

    def execute(self, context: Context) -> None:
        length = self.time_to_wait
        context["ti"].spend(length if isinstance(length, timedelta) else timedelta(minutes=int(length)))


class TimeSensor(_ClockSensor):
    def __init__(self, *, target_time: time, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.target_time = target_time

    def target(self, context: Context) -> datetime:
        zone = self.dag.zone
        return datetime.combine(context["ti"].start_date.astimezone(zone), self.target_time, zone)

    def poke(self, context: Context) -> bool:
        return now() >= in_utc(self.target(context))  # unlike the others, it counts the moment itself


class DayOfWeekSensor(BaseSensorOperator):
    def __init__(self, *, week_day: Any, use_task_logical_date: bool = False, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._days, self.use_task_logical_date = weekdays(week_day), use_task_logical_date

    def poke(self, context: Context) -> bool:
        return (run_date(context) if self.use_task_logical_date else now()).isoweekday() in self._days

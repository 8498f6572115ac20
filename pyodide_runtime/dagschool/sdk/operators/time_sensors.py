"""Sensors that wait for a time, by poking or by deferring."""

from collections.abc import Collection
from datetime import datetime, time, timedelta
from typing import Any

from dagschool.schedules.dates import in_utc
from dagschool.sdk.operators.calendar import run_date, weekdays
from dagschool.sdk.operators.sensors import BaseSensorOperator
from dagschool.sdk.triggers import DateTimeTrigger
from dagschool.sdk.types import Context
from dagschool.sdk.unsupported import unsupported
from dagschool.sdk.virtual_time import now


def _length(value: timedelta | int | str) -> timedelta:
    return value if isinstance(value, timedelta) else timedelta(minutes=int(value))


class _UntilSensor(BaseSensorOperator):
    deferrable = end_from_trigger = False
    times_out_when_deferred = False

    def target(self, context: Context) -> datetime:
        raise NotImplementedError

    def poke(self, context: Context) -> bool:
        return now() > in_utc(self.target(context))

    def execute(self, context: Context) -> Any:
        if not self.deferrable:
            return super().execute(context)
        trigger = DateTimeTrigger(in_utc(self.target(context)), end_from_trigger=self.end_from_trigger)
        timeout = self.timeout if self.times_out_when_deferred else None
        return self.defer(trigger=trigger, method_name="execute_complete", timeout=timeout)

    def execute_complete(self, context: Context, event: Any = None) -> None:
        pass


class _DeferrableSensor(_UntilSensor):
    def __init__(
        self,
        *,
        deferrable: bool = False,
        end_from_trigger: bool = False,
        start_from_trigger: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        if start_from_trigger:
            unsupported("start_from_trigger=True")
        self.deferrable, self.end_from_trigger = deferrable or self.deferrable, end_from_trigger


class DateTimeSensor(_UntilSensor):
    template_fields: Collection[str] = ("target_time",)

    def __init__(self, *, target_time: str | datetime, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.target_time = target_time

    def target(self, context: Context) -> datetime:
        return datetime.fromisoformat(self.target_time) if isinstance(self.target_time, str) else self.target_time


class DateTimeSensorAsync(DateTimeSensor, _DeferrableSensor):
    deferrable = True


class TimeDeltaSensor(_DeferrableSensor):
    template_fields: Collection[str] = ("delta",)
    times_out_when_deferred = True

    def __init__(self, *, delta: timedelta | int | str, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.delta = delta

    def target(self, context: Context) -> datetime:
        dates = context["dag_run"].dates
        moment: datetime = (dates.data_interval_end or dates.run_after) + _length(self.delta)
        return moment

    def execute(self, context: Context) -> Any:
        return True if self.deferrable and self.poke(context) else super().execute(context)


class TimeDeltaSensorAsync(TimeDeltaSensor):
    deferrable = True


class WaitSensor(_DeferrableSensor):
    template_fields: Collection[str] = ("time_to_wait",)

    def __init__(self, *, time_to_wait: timedelta | int | str, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.time_to_wait, self.end_from_trigger = time_to_wait, True

    def target(self, context: Context) -> datetime:
        return now() + _length(self.time_to_wait)

    def execute(self, context: Context) -> Any:
        return super().execute(context) if self.deferrable else context["ti"].spend(_length(self.time_to_wait))


class TimeSensor(_DeferrableSensor):
    def __init__(self, *, target_time: time, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.target_time = target_time

    def target(self, context: Context) -> datetime:
        zone = self.dag.zone
        return datetime.combine(context["ti"].running_since.astimezone(zone), self.target_time, zone)


class TimeSensorAsync(TimeSensor):
    deferrable = True


class DayOfWeekSensor(BaseSensorOperator):
    def __init__(self, *, week_day: Any, use_task_logical_date: bool = False, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._days, self.use_task_logical_date = weekdays(week_day), use_task_logical_date

    def poke(self, context: Context) -> bool:
        return (run_date(context) if self.use_task_logical_date else now()).isoweekday() in self._days

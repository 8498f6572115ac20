"""A try's wait for its trigger, during which it holds no slot."""

from datetime import datetime, timedelta
from typing import Any

from dagschool.engine.executor import FOREVER, Outcome
from dagschool.engine.states import State
from dagschool.execution.xcom import round_trip
from dagschool.schedules.dates import in_utc
from dagschool.sdk.environment import not_simulated
from dagschool.sdk.exceptions import TaskDeferred
from dagschool.sdk.triggers import DateTimeTrigger, RunTrigger
from dagschool.sdk.types import Context


class Deferral:
    def __init__(self, deferred: TaskDeferred, now: datetime) -> None:
        trigger = self._trigger = deferred.trigger
        if not isinstance(trigger, DateTimeTrigger | RunTrigger) or hasattr(trigger, "run"):
            raise not_simulated(f"the trigger {type(trigger).__name__}")
        self._method, self._kwargs = deferred.method_name, round_trip(deferred.kwargs)
        self._timeout = FOREVER if deferred.timeout is None else deferred.timeout
        if isinstance(trigger, DateTimeTrigger):
            self._wait = max(in_utc(trigger.moment) - now, timedelta(0))
        else:
            self._wait = timedelta(0) if trigger.watch.is_over() else FOREVER

    def outcome(self, spent: timedelta) -> Outcome:
        trigger, wait = self._trigger, min(self._wait, self._timeout)
        if isinstance(trigger, RunTrigger):
            reason = "It defers until the other DAG run is ready, and gives up its slot meanwhile."
            return Outcome(State.DEFERRED, spent, reason, wait, watch=trigger.watch)
        reason = f"It defers until {trigger.moment:%Y-%m-%d %H:%M:%S} UTC, and gives up its slot meanwhile."
        return Outcome(State.DEFERRED, spent, reason, wait)

    def resume(self, task: Any, context: Context) -> Any:
        trigger = self._trigger
        if isinstance(trigger, RunTrigger):
            event = trigger.event()
        else:
            event = trigger.moment if self._wait <= self._timeout else None
        if event is not None and getattr(trigger, "end_from_trigger", False):
            return None
        return task.resume_execution(None if event is None else self._method, self._kwargs | {"event": event}, context)

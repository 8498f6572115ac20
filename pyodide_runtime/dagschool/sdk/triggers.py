"""The triggers that a deferred task can wait for. Each says when it fires, and so needs no triggerer."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

from dagschool.engine.executor import Watch
from dagschool.schedules.dates import in_utc
from dagschool.sdk.virtual_time import as_pendulum, now


class BaseTrigger:
    """A file may derive its own, but deferring to one is refused."""

    def __init__(self, **_: object) -> None:
        pass


class TriggerEvent:
    def __init__(self, payload: Any = None) -> None:
        self.payload = payload


class DateTimeTrigger(BaseTrigger):
    def __init__(self, moment: datetime, *, end_from_trigger: bool = False) -> None:
        if not isinstance(moment, datetime):
            raise TypeError(f"A trigger's moment must be a datetime, and not {moment!r}.")
        if moment.tzinfo is None:
            raise ValueError("A trigger's moment needs a time zone.")
        self.moment, self.end_from_trigger = as_pendulum(in_utc(moment)), end_from_trigger


class TimeDeltaTrigger(DateTimeTrigger):
    def __init__(self, delta: timedelta, *, end_from_trigger: bool = False) -> None:
        super().__init__(now() + delta, end_from_trigger=end_from_trigger)


class RunTrigger(BaseTrigger):
    """Waits for other DAG runs. `event` gives what it has to report, or None while there is nothing."""

    def __init__(self, watch: Watch, event: Callable[[], Any]) -> None:
        self.watch, self.event = watch, event

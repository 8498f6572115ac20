"""The `datetime`, `time` and `pendulum` that a DAG file sees: they read the virtual clock, and sleeping moves it.

Only the project's own imports get these. freezegun would patch every loaded module on each scenario, which costs
more than the scenario does, and would also stop the clock that time limits rely on.
"""

import datetime as real_datetime
import time as real_time
from datetime import UTC, date, datetime, timedelta, tzinfo
from functools import cache
from types import ModuleType
from typing import Any

from dagschool.sdk.environment import active, current


def now() -> datetime:
    if not active:
        return datetime.now(UTC)
    active[-1].has_read_clock = True
    return active[-1].now


def sleep(seconds: float) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    here = current()
    if here.ti:
        here.ti.spend(timedelta(seconds=seconds))
    else:
        here.now += timedelta(seconds=seconds)


class _PassesForBase(type):
    """Makes a subclass pass for its base, and make plain instances of it."""

    def __instancecheck__(cls, instance: object) -> bool:
        return isinstance(instance, cls.__mro__[1]) if cls in _VIRTUAL_CLASSES else super().__instancecheck__(instance)

    def __get_pydantic_core_schema__(cls, _source: object, handler: Any) -> Any:
        return handler(cls.__mro__[1])  # for a field of a project's own model

    def __call__(cls, *args: Any, **kwargs: Any) -> Any:
        return cls.__mro__[1](*args, **kwargs) if cls in _VIRTUAL_CLASSES else super().__call__(*args, **kwargs)


class VirtualDatetime(datetime, metaclass=_PassesForBase):
    @classmethod
    def now(cls, tz: tzinfo | None = None) -> Any:
        # The simulated machine keeps UTC, wherever the reader is.
        return now().astimezone(tz) if tz else now().replace(tzinfo=None)

    @classmethod
    def utcnow(cls) -> Any:
        return cls.now()

    today = utcnow


class VirtualDate(date, metaclass=_PassesForBase):
    @classmethod
    def today(cls) -> Any:
        return now().date()


_VIRTUAL_CLASSES = (VirtualDatetime, VirtualDate)


def copy_module(module: ModuleType, **replaced: object) -> ModuleType:
    copied = ModuleType(module.__name__)
    vars(copied).update(vars(module), **replaced)
    return copied


def _seconds() -> float:
    return now().timestamp()


def _broken_down(seconds: float | None = None) -> real_time.struct_time:
    return real_time.gmtime(_seconds() if seconds is None else seconds)


MODULES = {
    "datetime": copy_module(real_datetime, datetime=VirtualDatetime, date=VirtualDate),
    "time": copy_module(
        real_time,
        sleep=sleep,
        time=_seconds,
        monotonic=_seconds,
        perf_counter=_seconds,
        time_ns=lambda: int(_seconds() * 1e9),
        gmtime=_broken_down,
        localtime=_broken_down,
        strftime=lambda pattern, moment=None: real_time.strftime(pattern, moment or _broken_down()),
    ),
}


@cache
def pendulum() -> Any:
    """The real library, with the one method that all its ways of asking the time lead to made virtual."""
    import pendulum

    real_now = pendulum.DateTime.now

    def virtual_now(cls: type[pendulum.DateTime], tz: Any = None) -> pendulum.DateTime:
        if not active:
            return real_now(tz)
        return cls.instance(now()).in_timezone("UTC" if tz in (None, "local") else tz)

    pendulum.DateTime.now = classmethod(virtual_now)  # type: ignore[method-assign, assignment]
    return pendulum


def as_pendulum(moment: datetime | None) -> Any:
    return moment and pendulum().instance(moment).in_timezone("UTC")


class LazyPendulum(datetime):
    """A date in UTC that has pendulum's methods, as a DAG's dates have, but waits for pendulum only if one is used."""

    @classmethod
    def of(cls, moment: datetime | None) -> "LazyPendulum | None":
        if moment is None or isinstance(moment, cls):
            return moment
        utc = moment.astimezone(UTC) if moment.tzinfo else moment
        return cls.combine(utc.date(), utc.time(), UTC)

    def astimezone(self, tz: tzinfo | None = None) -> Any:
        """A plain datetime, so that the dates of runs, which are worked out from this one, are plain too."""
        return datetime.combine(self.date(), self.timetz()).astimezone(tz)

    def __sub__(self, other: Any) -> Any:
        return as_pendulum(self.astimezone(UTC)) - other

    def __rsub__(self, other: Any) -> Any:
        return other - as_pendulum(self.astimezone(UTC))

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(as_pendulum(self.astimezone(UTC)), name)

"""`airflow.sdk.timezone`, for a deployment that keeps UTC."""

import datetime as dt
from typing import Any

from dagschool.sdk.virtual_time import as_pendulum, now, pendulum

utcnow = now


def datetime(*args: Any, **kwargs: Any) -> dt.datetime:
    kwargs.setdefault("tzinfo", dt.UTC)
    return dt.datetime(*args, **kwargs)


def parse(string: str, timezone: Any = None) -> Any:
    return pendulum().parse(string, tz=timezone or "UTC", strict=False)


def make_naive(value: dt.datetime, timezone: dt.tzinfo = dt.UTC) -> dt.datetime:
    return value.astimezone(timezone).replace(tzinfo=None)


def from_timestamp(timestamp: float, tz: Any = "UTC") -> Any:
    return pendulum().from_timestamp(timestamp, tz)


def coerce_datetime(v: dt.datetime | None, tz: dt.tzinfo = dt.UTC) -> Any:
    return v and pendulum().instance(v, tz)


convert_to_utc = as_pendulum


def __getattr__(name: str) -> Any:
    if name != "utc":
        raise AttributeError(name)
    return pendulum().UTC

"""`airflow.sdk.timezone`, for a deployment that keeps UTC."""

import datetime as dt
from typing import Any

from dagschool.sdk.running.virtual_time import as_pendulum, now, pendulum

utc = dt.UTC
utcnow = now


def datetime(*args: Any, **kwargs: Any) -> dt.datetime:
    kwargs.setdefault("tzinfo", utc)
    return dt.datetime(*args, **kwargs)


def parse(string: str, timezone: Any = None) -> Any:
    return pendulum().parse(string, tz=timezone or "UTC", strict=False)


def make_naive(value: dt.datetime, timezone: dt.tzinfo = utc) -> dt.datetime:
    return value.astimezone(timezone).replace(tzinfo=None)


coerce_datetime = convert_to_utc = as_pendulum

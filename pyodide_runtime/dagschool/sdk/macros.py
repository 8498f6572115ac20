"""`macros` in a template."""

import json
import uuid
from datetime import timedelta
from importlib import import_module
from random import random
from typing import Any

from dagschool.sdk.unsupported import unsupported
from dagschool.sdk.virtual_time import MODULES, VirtualDatetime, pendulum

__all__ = ["datetime", "ds_add", "ds_format", "json", "random", "time", "timedelta", "uuid"]

datetime = VirtualDatetime
time = MODULES["time"]


def ds_add(ds: str, days: int) -> str:
    return (datetime.strptime(str(ds), "%Y-%m-%d") + timedelta(days)).strftime("%Y-%m-%d") if days else str(ds)


def ds_format(ds: str, input_format: str, output_format: str) -> str:
    return datetime.strptime(str(ds), input_format).strftime(output_format)


def datetime_diff_for_humans(dt: Any, since: Any = None) -> Any:
    return pendulum().instance(dt).diff_for_humans(since)


def __getattr__(name: str) -> Any:
    if name in ("ds_format_locale", "yaml"):
        return unsupported(f"macros.{name}")
    if name != "dateutil":
        raise AttributeError(name)
    return import_module("dateutil")

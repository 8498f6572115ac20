"""`macros` in a template."""

import json
import uuid
from datetime import timedelta
from importlib import import_module
from random import random
from typing import Any

from dagschool.sdk.running.virtual_time import MODULES, VirtualDatetime

__all__ = ["datetime", "ds_add", "ds_format", "json", "random", "time", "timedelta", "uuid"]

datetime = VirtualDatetime
time = MODULES["time"]


def ds_add(ds: str, days: int) -> str:
    return (datetime.strptime(str(ds), "%Y-%m-%d") + timedelta(days)).strftime("%Y-%m-%d") if days else str(ds)


def ds_format(ds: str, input_format: str, output_format: str) -> str:
    return datetime.strptime(str(ds), input_format).strftime(output_format)


def __getattr__(name: str) -> Any:
    if name != "dateutil":
        raise AttributeError(name)
    return import_module("dateutil")

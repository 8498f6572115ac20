"""The names that only a file for Airflow 2 imports."""

from collections.abc import Callable
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any

from dagschool.schedules import AssetOrTimeSchedule, Timetable
from dagschool.sdk import core_enums
from dagschool.sdk.assets import Asset
from dagschool.sdk.operator import EmptyOperator
from dagschool.sdk.virtual_time import now
from dagschool.versions import OLD_RULES

_RULES = {name.upper(): name for name in [*map(str, core_enums.TriggerRule), *OLD_RULES]}
TriggerRule = StrEnum("TriggerRule", _RULES)  # type: ignore[misc]


class DummyOperator(EmptyOperator):
    pass


class Dataset(Asset):
    def __init__(self, uri: str, extra: Any = None) -> None:
        super().__init__(uri=uri, extra=extra)
        self.name = self.uri


class DatasetOrTimeSchedule(AssetOrTimeSchedule):
    def __init__(self, *, timetable: Timetable, datasets: object) -> None:
        super().__init__(timetable=timetable, assets=datasets)


def days_ago(n: int, hour: int = 0, minute: int = 0, second: int = 0, microsecond: int = 0) -> datetime:
    return now().replace(hour=hour, minute=minute, second=second, microsecond=microsecond) - timedelta(n)


def apply_defaults(function: Callable[..., Any]) -> Callable[..., Any]:
    return function

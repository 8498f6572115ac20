"""Timetables and data intervals: which runs a schedule makes, and the dates that each one owns."""

from dagschool.schedules.dates import RunDates
from dagschool.schedules.non_periodic import (
    AssetOrTimeSchedule,
    AssetTriggeredTimetable,
    BaseAsset,
    ContinuousTimetable,
    EventsTimetable,
    NullTimetable,
    OnceTimetable,
    UnsimulatedTimetable,
)
from dagschool.schedules.schedule import Schedule, make_schedule
from dagschool.schedules.timetables import (
    CronDataIntervalTimetable,
    CronTriggerTimetable,
    DeltaDataIntervalTimetable,
    DeltaTriggerTimetable,
    MultipleCronTriggerTimetable,
    Timetable,
)

__all__ = [
    "AssetOrTimeSchedule",
    "AssetTriggeredTimetable",
    "BaseAsset",
    "ContinuousTimetable",
    "CronDataIntervalTimetable",
    "CronTriggerTimetable",
    "DeltaDataIntervalTimetable",
    "DeltaTriggerTimetable",
    "EventsTimetable",
    "MultipleCronTriggerTimetable",
    "NullTimetable",
    "OnceTimetable",
    "RunDates",
    "Schedule",
    "Timetable",
    "UnsimulatedTimetable",
    "make_schedule",
]

"""What differs between the versions of Airflow that can be played."""

from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Version:
    number: str
    data_intervals: bool  # whether a cron string or a timedelta means a data-interval timetable


AIRFLOW_3 = Version("3.4.1", data_intervals=False)
AIRFLOW_2 = Version("2.11.2", data_intervals=True)

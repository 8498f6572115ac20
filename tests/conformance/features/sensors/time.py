"""The standard sensors that wait for the clock."""

from datetime import datetime, timedelta
from datetime import time as clock_time

from airflow.providers.standard.sensors.date_time import DateTimeSensor
from airflow.providers.standard.sensors.time import TimeSensor
from airflow.providers.standard.sensors.time_delta import TimeDeltaSensor, WaitSensor
from airflow.providers.standard.sensors.weekday import DayOfWeekSensor
from airflow.providers.standard.utils.weekday import WeekDay
from airflow.sdk import DAG

with DAG("time_sensors", start_date=datetime(2026, 3, 1), schedule="@daily", default_args={"poke_interval": 1200}):
    TimeDeltaSensor(task_id="delta", delta=timedelta(minutes=30))
    DateTimeSensor(task_id="moment", target_time="{{ logical_date.add(minutes=50) }}", mode="reschedule")
    DateTimeSensor(task_id="past", target_time=datetime(2026, 1, 1))
    TimeSensor(task_id="of_day", target_time=clock_time(0, 30))
    WaitSensor(task_id="wait", time_to_wait=timedelta(minutes=5))
    DayOfWeekSensor(task_id="sunday", week_day="Sunday", use_task_logical_date=True)
    DayOfWeekSensor(task_id="monday", week_day=WeekDay.MONDAY, timeout=1000, soft_fail=True)

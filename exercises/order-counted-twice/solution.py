from datetime import datetime

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import CronDataIntervalTimetable, dag, task

TOTAL = """
    SELECT sum(amount) FROM orders
    WHERE ordered_at >= datetime(:start) AND ordered_at < datetime(:end)
"""


@dag(
    schedule=CronDataIntervalTimetable("@daily", timezone="UTC"),
    start_date=datetime(2026, 3, 1),
)
def daily_sales():
    @task
    def total(data_interval_start, data_interval_end):
        day = {"start": str(data_interval_start), "end": str(data_interval_end)}
        return SqliteHook().get_first(TOTAL, parameters=day)[0]

    total()


daily_sales()

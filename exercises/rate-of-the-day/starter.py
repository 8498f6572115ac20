from datetime import datetime

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import CronDataIntervalTimetable, dag, task


@dag(
    schedule=CronDataIntervalTimetable("@daily", timezone="UTC"),
    start_date=datetime(2026, 3, 1),
)
def sales_in_euros():
    @task
    def find_rate():
        (rate,) = SqliteHook().get_first(
            "SELECT rate FROM rates ORDER BY valid_from DESC LIMIT 1",
        )
        return rate

    @task
    def convert(rate, ds):
        print(f"Converting the sales of {ds} at {rate}")

    convert(find_rate())


sales_in_euros()

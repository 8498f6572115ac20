from datetime import datetime

from airflow.sdk import CronDataIntervalTimetable, dag, task


@dag(
    schedule=CronDataIntervalTimetable("@daily", timezone="UTC"),
    start_date=datetime(2026, 3, 1),
)
def daily_sales():
    @task
    def load(ds):
        print(f"Loading {ds}")

    load()


daily_sales()

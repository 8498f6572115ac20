from datetime import datetime

from airflow.sdk import CronDataIntervalTimetable, dag, task


@dag(
    schedule=CronDataIntervalTimetable("@daily", timezone="UTC"),
    start_date=datetime(2026, 3, 1),
)
def daily_stock():
    @task
    def count_stock(ds):
        print(f"Counting the stock of {ds}")

    count_stock()


daily_stock()

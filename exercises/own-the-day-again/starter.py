from datetime import datetime

from airflow.sdk import dag, task


@dag(
    schedule="0 4 * * *",
    start_date=datetime(2026, 3, 1),
)
def daily_sales():
    @task
    def load(data_interval_start, data_interval_end):
        print(f"Loading from {data_interval_start} up to {data_interval_end}")

    load()


daily_sales()

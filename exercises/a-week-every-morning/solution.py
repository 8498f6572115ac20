from datetime import datetime, timedelta

from airflow.sdk import CronTriggerTimetable, dag, task


@dag(
    schedule=CronTriggerTimetable(
        "0 6 * * 1-5",
        timezone="UTC",
        interval=timedelta(days=7),
    ),
    start_date=datetime(2026, 3, 1),
)
def best_sellers():
    @task
    def rank(data_interval_start, data_interval_end):
        print(f"Ranking sales from {data_interval_start} to {data_interval_end}")

    rank()


best_sellers()

from datetime import datetime

from airflow.sdk import CronDataIntervalTimetable, dag, task


@dag(
    schedule=CronDataIntervalTimetable("@daily", timezone="UTC"),
    start_date=datetime(2026, 3, 1),
    catchup=True,
)
def daily_stock():
    @task
    def pull_movements(ds):
        print(f"Pulled the movements of {ds}")

    @task(depends_on_past=True)
    def update_level(ds):
        print(f"Updated the stock level for {ds}")

    @task
    def reorder():
        print("Ordered what is low")

    pull_movements() >> update_level() >> reorder()


daily_stock()

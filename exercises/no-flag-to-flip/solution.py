from datetime import datetime

from airflow.sdk import dag, task


@dag(
    schedule="@daily",
    start_date=datetime(2026, 3, 1),
    catchup=False,
    params={"force_full": False},
)
def load_sales():
    @task.branch
    def choose_load(logical_date, params):
        forced = params["force_full"]
        if forced or logical_date.weekday() == 6:
            return "full_refresh"
        return "merge_changes"

    @task
    def full_refresh():
        print("Rebuilt the whole table")

    @task
    def merge_changes():
        print("Merged the changed rows")

    choose_load() >> [full_refresh(), merge_changes()]


load_sales()

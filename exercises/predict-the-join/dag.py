from datetime import datetime

from airflow.sdk import dag, task


@dag(schedule="@daily", start_date=datetime(2026, 3, 1), catchup=False)
def load_sales():
    @task.branch
    def choose_load(logical_date):
        is_sunday = logical_date.weekday() == 6
        return "full_refresh" if is_sunday else "find_changes"

    @task
    def full_refresh():
        print("Rebuilt the whole table")

    @task
    def find_changes():
        print("Found the changed rows")

    @task
    def stage_changes():
        print("Staged the changed rows")

    @task
    def merge_changes():
        print("Merged the changed rows")

    @task
    def publish():
        print("Published the sales table")

    full, first, last = full_refresh(), find_changes(), merge_changes()
    choose_load() >> [full, first]
    first >> stage_changes() >> last
    [full, last] >> publish()


load_sales()

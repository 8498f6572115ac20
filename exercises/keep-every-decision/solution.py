from datetime import datetime

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import dag, task


@dag(schedule="@daily", start_date=datetime(2026, 3, 1), catchup=False)
def load_sales():
    @task.branch
    def choose_load(ds, ti):
        warehouse = SqliteHook()
        sql = "SELECT day FROM rebuild_days WHERE day = ?"
        rebuild = warehouse.get_first(sql, parameters=[ds])
        path = "full_refresh" if rebuild else "merge_changes"
        print(f"Chose {path}")
        warehouse.run(
            "INSERT INTO decisions VALUES (?, ?, ?)",
            parameters=[ds, ti.try_number, path],
        )
        return path

    @task
    def full_refresh():
        print("Rebuilt the whole table")

    @task
    def merge_changes():
        print("Merged the changed rows")

    choose_load() >> [full_refresh(), merge_changes()]


load_sales()

from datetime import datetime

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import dag, task


@dag(schedule="0 23 * * *", start_date=datetime(2026, 3, 1), catchup=False)
def load_sales():
    @task.branch
    def choose_load(ds):
        sql = "SELECT COUNT(*) FROM changes WHERE day = ?"
        (count,) = SqliteHook().get_first(sql, parameters=[ds])
        return "full_refresh" if count > 3 else "merge_changes"

    @task
    def full_refresh():
        print("Rebuilt the whole table")

    @task
    def merge_changes():
        print("Merged the changed rows")

    choose_load() >> [full_refresh(), merge_changes()]


load_sales()

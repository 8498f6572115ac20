from datetime import datetime

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import dag, task


@dag(schedule="0 7 * * *", start_date=datetime(2026, 3, 1), catchup=False)
def watch_sales():
    @task
    def check_fresh(ds):
        warehouse = SqliteHook()
        sql = "SELECT day FROM loads WHERE day = date(?, '-1 day')"
        if warehouse.get_first(sql, parameters=[ds]) is None:
            raise ValueError(f"sales has no load for the day before {ds}")

    check_fresh()


watch_sales()

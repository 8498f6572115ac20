from datetime import datetime

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import dag, task


@dag(schedule="0 7 * * *", start_date=datetime(2026, 3, 1), catchup=False)
def watch_sales():
    @task
    def check_fresh(ds):
        warehouse = SqliteHook()
        print(warehouse.get_records("SELECT * FROM loads"))

    check_fresh()


watch_sales()

from datetime import datetime

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import dag, task


@dag(schedule="0 23 * * *", start_date=datetime(2026, 3, 1), catchup=False)
def load_sales():
    @task(retries=2)
    def load(ds):
        warehouse = SqliteHook()
        warehouse.run("DELETE FROM sales WHERE day = ?", parameters=[ds])
        warehouse.run(
            "INSERT INTO sales SELECT day, item, amount FROM till WHERE day = ?",
            parameters=[ds],
        )

    load()


load_sales()

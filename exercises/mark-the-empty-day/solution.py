from datetime import datetime

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import dag, task


@dag(schedule="0 23 * * *", start_date=datetime(2026, 3, 1), catchup=False)
def load_sales():
    @task
    def load(ds):
        warehouse = SqliteHook()
        sql = "SELECT COUNT(*) FROM till WHERE day = ?"
        (count,) = warehouse.get_first(sql, parameters=[ds])
        warehouse.run("DELETE FROM sales WHERE day = ?", parameters=[ds])
        warehouse.run(
            "INSERT INTO sales SELECT * FROM till WHERE day = ?",
            parameters=[ds],
        )
        warehouse.run("DELETE FROM loads WHERE day = ?", parameters=[ds])
        warehouse.run("INSERT INTO loads VALUES (?, ?)", parameters=[ds, count])

    load()


load_sales()

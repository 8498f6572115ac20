from datetime import datetime

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import dag, task


@dag(schedule="@daily", start_date=datetime(2026, 3, 1), catchup=False)
def store_takings():
    @task
    def list_stores():
        rows = SqliteHook().get_records("SELECT name FROM stores ORDER BY name")
        return [name for (name,) in rows]

    @task
    def load_store(store, currency):
        sql = "SELECT takings FROM stores WHERE name = ?"
        (takings,) = SqliteHook().get_first(sql, parameters=[store])
        print(f"{store}: {takings} {currency}")
        return takings

    @task
    def add_up(takings):
        return sum(takings)

    list_stores()
    takings = [load_store(store, "GBP") for store in ["harbour", "market"]]
    add_up(takings)


store_takings()

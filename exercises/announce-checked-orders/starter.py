from datetime import datetime

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import DAG, Asset, task

orders = Asset("orders")

with DAG("load_orders", schedule="@daily", start_date=datetime(2026, 3, 1)):

    @task(outlets=[orders])
    def count_orders(ds):
        sql = "SELECT count(*) FROM orders WHERE day = ?"
        return SqliteHook().get_first(sql, parameters=[ds])[0]

    @task
    def check(ds):
        sql = "SELECT 1 FROM orders WHERE day = ? AND amount IS NULL"
        if SqliteHook().get_first(sql, parameters=[ds]):
            raise ValueError("An order has no amount")
        print("Every order has an amount")

    @task
    def archive():
        print("Archived the files")

    count, checked = count_orders(), check()
    count >> checked >> archive()

with DAG("sales_report", schedule=[orders]):

    @task
    def send():
        print("Sent the report")

    send()

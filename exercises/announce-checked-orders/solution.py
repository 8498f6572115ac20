from datetime import datetime

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import DAG, Asset, task
from airflow.sdk.exceptions import AirflowSkipException

orders = Asset("orders")

with DAG("load_orders", schedule="@daily", start_date=datetime(2026, 3, 1)):

    @task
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

    @task(outlets=[orders])
    def announce(count):
        if count == 0:
            raise AirflowSkipException("No orders today")

    count, checked = count_orders(), check()
    count >> checked >> archive()
    checked >> announce(count)

with DAG("sales_report", schedule=[orders]):

    @task
    def send():
        print("Sent the report")

    send()

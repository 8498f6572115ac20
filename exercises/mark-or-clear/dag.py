from datetime import datetime

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import dag, task


@dag(schedule="@daily", start_date=datetime(2026, 3, 1), catchup=False)
def pay_the_baker():
    @task
    def pay_supplier(ds):
        SqliteHook().insert_rows("payments", [(ds,)])

    @task
    def send_receipt(ds):
        SqliteHook().insert_rows("receipts", [(ds,)])

    pay_supplier() >> send_receipt()


pay_the_baker()

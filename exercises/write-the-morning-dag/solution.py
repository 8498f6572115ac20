from datetime import datetime

from airflow.sdk import dag, task
from airflow.sdk.exceptions import AirflowSkipException


@dag(schedule="@daily", start_date=datetime(2026, 3, 1))
def morning():
    @task
    def pull_sales(ds):
        if ds in ("2026-04-03", "2026-12-25"):
            raise AirflowSkipException("The shop is closed")
        print("Pulled the sales")

    @task
    def pull_stock():
        print("Pulled the stock")

    @task
    def build_report():
        print("Built the report")

    @task
    def order_stock():
        print("Ordered stock")

    @task
    def update_website():
        print("Updated the website")

    sales, stock = pull_sales(), pull_stock()
    sales >> build_report()
    [sales, stock] >> order_stock()
    stock >> update_website()


morning()

from datetime import datetime

from airflow.sdk import DAG, Asset, task
from airflow.sdk.exceptions import AirflowSkipException

orders = Asset("orders")

with DAG("load_orders", schedule="@daily", start_date=datetime(2026, 3, 1)):

    @task(outlets=[orders])
    def save(ds):
        if ds == "2026-03-02":
            raise AirflowSkipException("The shop was closed")
        if ds == "2026-03-03":
            raise ConnectionError("The warehouse does not answer")

    @task
    def archive(ds):
        if ds == "2026-03-04":
            raise OSError("The archive is full")

    save() >> archive()

with DAG("sales_report", schedule=[orders]):

    @task
    def send():
        print("Sent the report")

    send()

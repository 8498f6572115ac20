"""Datasets as outlets and as a schedule."""

from datetime import datetime

from airflow import DAG, Dataset
from airflow.decorators import task

SCENARIOS = {
    "producer": {"airflow2": True, "dag": "producer"},
    "consumer by hand": {"airflow2": True, "dag": "consumer", "logical_date": "2026-03-10T14:30:00+00:00"},
}

orders = Dataset("s3://shop/orders.csv", extra={"team": "sales"})
stock = Dataset("s3://shop/stock.csv")

with DAG("producer", start_date=datetime(2026, 3, 1), schedule="@daily"):

    @task(outlets=[orders])
    def write(outlets=None, outlet_events=None):
        outlet_events[orders].extra = {"rows": 3}
        return [(each.uri, each.extra) for each in outlets]

    write()

with DAG("consumer", start_date=datetime(2026, 3, 1), schedule=[orders, stock]):

    @task
    def read(triggering_dataset_events=None, ds=None):
        return [ds, list(triggering_dataset_events)]

    read()

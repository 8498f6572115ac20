"""Outlets, their events and an asset schedule."""

from datetime import datetime

from airflow.sdk import DAG, Asset, Metadata, task

SCENARIOS = {"producer": {"dag": "producer"}, "consumer, by hand": {"dag": "consumer"}}
sales, stock = Asset("s3://shop/sales"), Asset(name="stock", uri="file:///stock.csv", group="dataset")
with DAG("producer", schedule="@daily", start_date=datetime(2026, 3, 1)):

    @task(outlets=[sales])
    def write(*, outlet_events):
        outlet_events[sales].extra = {"rows": 3}
        return sales.uri

    @task(outlets=stock)
    def yields():
        yield Metadata(stock, {"rows": 4})
        print("after the yield")
        return 4

    write() >> yields()
with DAG("consumer", schedule=sales | stock, start_date=datetime(2026, 3, 1)):

    @task
    def read(triggering_asset_events=None):
        return len(triggering_asset_events)

    read()

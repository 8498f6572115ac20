"""Names for mapped instances, which can fail a try."""

from datetime import datetime

from airflow.sdk import DAG, get_current_context, task

SCENARIOS = {"first run": {}, "on Airflow 2": {"airflow2": True}}

with DAG("labels", start_date=datetime(2026, 3, 1)):

    @task(map_index_template="{{ shop_name }}")
    def named(shop):
        get_current_context()["shop_name"] = shop

    @task(map_index_template="{{ never_set }}")
    def unnamed(shop):
        return shop

    @task
    def counts(shop, **context):
        return context.get("expanded_ti_count")

    named.expand(shop=["leeds"])
    unnamed.expand(shop=["leeds"])
    counts.expand(shop=["leeds", "york"])

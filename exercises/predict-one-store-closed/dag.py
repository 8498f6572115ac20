from datetime import datetime

from airflow.sdk import dag, task
from airflow.sdk.exceptions import AirflowSkipException

REVENUE = {"harbour": 245, "market": 310, "station": 180}


@dag(schedule="@daily", start_date=datetime(2026, 3, 1), catchup=False)
def store_takings():
    @task
    def list_stores():
        return ["harbour", "market", "station"]

    @task
    def load_store(store):
        if store == "market":
            raise AirflowSkipException("closed today")
        return REVENUE[store]

    @task
    def add_up(revenues):
        return sum(revenues)

    @task
    def send_report(total):
        print(f"Revenue: {total}")

    send_report(add_up(load_store.expand(store=list_stores())))


store_takings()

from datetime import datetime

from airflow.sdk import dag, task
from airflow.sdk.exceptions import AirflowSkipException

TAKINGS = {"harbour": 245, "market": 310, "station": 180}


@dag(schedule="@daily", start_date=datetime(2026, 3, 1), catchup=False)
def store_takings():
    @task
    def list_stores():
        return ["harbour", "market", "station"]

    @task
    def load_store(store):
        if store == "market":
            raise AirflowSkipException("closed today")
        return TAKINGS[store]

    @task
    def add_up(takings):
        return sum(takings)

    @task
    def send_report(total):
        print(f"Takings: {total}")

    send_report(add_up(load_store.expand(store=list_stores())))


store_takings()

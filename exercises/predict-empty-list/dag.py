from datetime import datetime

from airflow.sdk import dag, task

REVENUE = {"harbour": 245, "market": 310, "station": 180}


@dag(schedule="@daily", start_date=datetime(2026, 3, 1), catchup=False)
def store_takings():
    @task
    def list_stores():
        return []

    @task
    def load_store(store):
        return REVENUE[store]

    @task
    def add_up(revenues):
        return sum(revenues)

    @task
    def send_report(total):
        print(f"Revenue: {total}")

    @task(trigger_rule="none_failed")
    def sign_off():
        print("The day is closed")

    revenues = load_store.expand(store=list_stores())
    send_report(add_up(revenues)) >> sign_off()


store_takings()

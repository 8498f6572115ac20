from datetime import datetime

from airflow.sdk import dag, task

TAKINGS = {"harbour": 245, "market": 310, "station": 180}


@dag(schedule="@daily", start_date=datetime(2026, 3, 1), catchup=False)
def store_takings():
    @task
    def list_stores():
        return []

    @task
    def load_store(store):
        return TAKINGS[store]

    @task
    def add_up(takings):
        return sum(takings)

    @task
    def send_report(total):
        print(f"Takings: {total}")

    @task(trigger_rule="none_failed")
    def sign_off():
        print("The night is over")

    takings = load_store.expand(store=list_stores())
    send_report(add_up(takings)) >> sign_off()


store_takings()

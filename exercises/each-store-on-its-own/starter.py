from datetime import datetime

from airflow.sdk import Variable, dag, task


@dag(schedule="@daily", start_date=datetime(2026, 3, 1), catchup=False)
def publish_stores():
    @task
    def list_stores():
        return Variable.get("stores").split()

    @task
    def pull(store):
        if store == Variable.get("offline"):
            raise ConnectionError(f"{store} is offline")
        return f"the takings of {store}"

    @task
    def publish(takings):
        return f"Published {takings}"

    publish.expand(takings=pull.expand(store=list_stores()))


publish_stores()

from datetime import datetime

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import dag, task
from airflow.sdk.exceptions import AirflowSkipException


@dag(schedule="@daily", start_date=datetime(2026, 3, 1), catchup=False)
def store_takings():
    @task
    def list_stores():
        rows = SqliteHook().get_records("SELECT name FROM stores ORDER BY name")
        return [name for (name,) in rows]

    @task
    def load_store(store):
        sql = "SELECT takings FROM stores WHERE name = ?"
        (takings,) = SqliteHook().get_first(sql, parameters=[store])
        if takings is None:
            raise AirflowSkipException("closed today")
        return takings

    @task(trigger_rule="none_failed")
    def add_up(takings):
        return {"total": sum(takings), "best": max(takings, default=0)}

    @task
    def send_report(figures):
        print(f"Takings: {figures['total']}. Best store: {figures['best']}")

    send_report(add_up(load_store.expand(store=list_stores())))


store_takings()

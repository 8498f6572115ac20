from datetime import datetime

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import dag, task

COPY = "INSERT INTO staging SELECT * FROM till WHERE day = ?"


@dag(schedule="0 23 * * *", start_date=datetime(2026, 3, 1), catchup=False)
def staged_report():
    @task(retries=1)
    def stage(ds):
        warehouse = SqliteHook()
        warehouse.run("DELETE FROM staging")
        warehouse.run(COPY, parameters=[ds])

    @task
    def publish(ds):
        warehouse = SqliteHook()
        total = warehouse.get_first("SELECT SUM(amount) FROM staging")[0]
        warehouse.insert_rows("report", [(ds, total)], replace=True)

    stage() >> publish()


staged_report()

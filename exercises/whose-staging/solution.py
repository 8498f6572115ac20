from datetime import datetime

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import dag, task

COPY = "INSERT INTO staging SELECT * FROM till WHERE day = ?"


@dag(schedule="0 23 * * *", start_date=datetime(2026, 3, 1), catchup=False)
def staged_report():
    @task(retries=1)
    def stage(ds):
        warehouse = SqliteHook()
        warehouse.run("DELETE FROM staging WHERE day = ?", parameters=[ds])
        warehouse.run(COPY, parameters=[ds])

    @task
    def publish(ds):
        warehouse = SqliteHook()
        sql = "SELECT SUM(amount) FROM staging WHERE day = ?"
        total = warehouse.get_first(sql, parameters=[ds])[0]
        warehouse.insert_rows("report", [(ds, total)], replace=True)

    stage() >> publish()


staged_report()

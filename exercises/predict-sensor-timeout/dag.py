from datetime import datetime, timedelta

from airflow.providers.common.sql.sensors.sql import SqlSensor
from airflow.sdk import DAG, CronDataIntervalTimetable, task

with DAG(
    "daily_sales",
    schedule=CronDataIntervalTimetable("@daily", timezone="UTC"),
    start_date=datetime(2026, 3, 1),
):
    wait = SqlSensor(
        task_id="wait_for_upload",
        conn_id="sqlite_default",
        sql="SELECT count(*) FROM uploads WHERE day = '{{ ds }}'",
        poke_interval=timedelta(minutes=10),
        timeout=timedelta(hours=1),
        retries=3,
    )

    @task
    def load(ds):
        print(f"Loaded the orders of {ds}")

    wait >> load()

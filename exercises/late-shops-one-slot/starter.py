from datetime import datetime, timedelta

from airflow.providers.common.sql.sensors.sql import SqlSensor
from airflow.sdk import DAG, CronDataIntervalTimetable, task

with DAG(
    "shop_sales",
    schedule=CronDataIntervalTimetable("@daily", timezone="UTC"),
    start_date=datetime(2026, 3, 1),
):

    @task
    def load(shop):
        print(f"Loaded the orders of {shop}")

    @task
    def summarize():
        print("Summarized the shops that were loaded")

    waits, loads = [], []
    for shop in ["berlin", "hamburg"]:
        wait = SqlSensor(
            task_id=f"wait_{shop}",
            conn_id="sqlite_default",
            sql="SELECT count(*) FROM uploads WHERE shop = ? AND day = ?",
            parameters=[shop, "{{ ds }}"],
            poke_interval=timedelta(minutes=20),
        )
        waits.append(wait)
        loads.append(load.override(task_id=f"load_{shop}")(shop))

    for each in loads:
        waits >> each
    loads >> summarize()

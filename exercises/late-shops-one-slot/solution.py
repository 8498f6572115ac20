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

    @task(trigger_rule="none_failed_min_one_success")
    def summarize():
        print("Summarized the shops that were loaded")

    loads = []
    for shop in ["berlin", "hamburg"]:
        wait = SqlSensor(
            task_id=f"wait_{shop}",
            conn_id="sqlite_default",
            sql="SELECT count(*) FROM uploads WHERE shop = ? AND day = ?",
            parameters=[shop, "{{ ds }}"],
            poke_interval=timedelta(minutes=20),
            mode="reschedule",
            timeout=timedelta(hours=4),
            soft_fail=True,
        )
        loads.append(load.override(task_id=f"load_{shop}")(shop))
        wait >> loads[-1]

    loads >> summarize()

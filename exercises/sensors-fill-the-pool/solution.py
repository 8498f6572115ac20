from datetime import datetime, timedelta

from airflow.providers.standard.sensors.external_task import ExternalTaskSensor
from airflow.sdk import DAG, task

DAILY = {"schedule": "@daily", "start_date": datetime(2026, 3, 1)}


@task
def work(ti):
    print(f"Finished {ti.task_id}")


with DAG("load_orders", **DAILY):
    download = work.override(task_id="download")()
    unpack = work.override(task_id="unpack")()
    download >> unpack >> work.override(task_id="save", pool="warehouse")()

with DAG("store_reports", **DAILY):
    for store in ["berlin", "hamburg"]:
        wait = ExternalTaskSensor(
            task_id=f"wait_{store}",
            external_dag_id="load_orders",
            external_task_id="save",
            poke_interval=timedelta(minutes=20),
            timeout=timedelta(hours=2),
            deferrable=True,
        )
        wait >> work.override(task_id=f"query_{store}", pool="warehouse")()
    work.override(task_id="send_reminder")()

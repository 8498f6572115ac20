from datetime import datetime, timedelta

from airflow.providers.standard.sensors.external_task import ExternalTaskSensor
from airflow.sdk import DAG, task

DAILY = {"schedule": "@daily", "start_date": datetime(2026, 3, 1)}


@task
def work():
    print("Finished")


with DAG("load_orders", **DAILY):
    pull = work.override(task_id="pull")()
    pull >> work.override(task_id="save", pool="warehouse")()

with DAG("sales_report", **DAILY):
    wait = ExternalTaskSensor(
        task_id="wait_for_orders",
        external_dag_id="load_orders",
        external_task_id="save",
        pool="warehouse",
        poke_interval=timedelta(minutes=10),
        timeout=timedelta(hours=1),
    )
    wait >> work.override(task_id="send")()

from datetime import datetime, timedelta

from airflow.providers.standard.sensors.external_task import ExternalTaskSensor
from airflow.sdk import DAG, task

START = datetime(2026, 3, 1)


@task
def work(ti):
    print(f"Finished {ti.task_id}")


with DAG("load_orders", schedule="30 1 * * *", start_date=START):
    pull, save, archive = (work.override(task_id=name)() for name in ["pull", "save", "archive"])
    pull >> save >> archive

with DAG("sales_report", schedule="0 3 * * *", start_date=START):
    wait = ExternalTaskSensor(
        task_id="wait_for_orders",
        external_dag_id="load_orders",
        external_task_id="save",
        execution_delta=timedelta(minutes=90),
        failed_states=["failed", "upstream_failed"],
        skipped_states=["skipped"],
        poke_interval=timedelta(minutes=10),
        timeout=timedelta(hours=2),
    )
    wait >> work.override(task_id="send")()

from datetime import timedelta

from airflow.providers.standard.sensors.time_delta import TimeDeltaSensor
from airflow.sdk import DAG, task


@task
def work(ti):
    print(f"Finished {ti.task_id}")


with DAG("reports"):
    wait = TimeDeltaSensor(task_id="wait", delta=timedelta(hours=2), deferrable=True)
    finance = work.override(task_id="finance", pool="warehouse", priority_weight=10)()
    stock = work.override(task_id="stock", pool="warehouse")()
    wait >> [stock, finance]
    stock >> work.override(task_id="send_stock")()

with DAG("maintenance"):
    reindex = work.override(task_id="reindex", pool="warehouse", pool_slots=2)()
    work.override(task_id="prepare")() >> reindex

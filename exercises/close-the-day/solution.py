from datetime import datetime

from airflow.providers.standard.operators.trigger_dagrun import (
    TriggerDagRunOperator,
)
from airflow.sdk import dag, task


@dag(schedule="0 23 * * *", start_date=datetime(2026, 3, 1))
def close_day():
    @task
    def add_up():
        print("Added up")

    start = TriggerDagRunOperator(
        task_id="start_export",
        trigger_dag_id="export_ledger",
        conf={"day": "{{ ds }}"},
        wait_for_completion=True,
        fail_when_dag_is_paused=True,
    )

    @task
    def lock_day():
        print("Locked")

    add_up() >> start >> lock_day()


@dag
def export_ledger():
    @task
    def export(dag_run):
        return dag_run.conf["day"]

    export()


close_day()
export_ledger()

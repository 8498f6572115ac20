from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.trigger_dagrun import (
    TriggerDagRunOperator,
)
from airflow.sdk import DAG, task

with DAG("close_day", schedule="@daily", start_date=datetime(2026, 3, 1)):
    start = TriggerDagRunOperator(task_id="start_export", trigger_dag_id="export_ledger")
    start >> EmptyOperator(task_id="lock_day")
    start >> EmptyOperator(task_id="alert", trigger_rule="one_failed")

with DAG("export_ledger"):

    @task
    def export():
        raise ConnectionError("The accounting system does not answer")

    export()

"""A start date that moves, and the default `catchup`."""

from datetime import timedelta

from airflow.models import DAG
from airflow.operators.python import PythonOperator
from airflow.utils.dates import days_ago

SCENARIOS = {"manual": {"airflow2": True, "logical_date": "2026-03-13T00:00:00+00:00"}}

with DAG(dag_id="days_ago", default_args={"start_date": days_ago(2)}, schedule_interval=timedelta(hours=6)) as dag:
    PythonOperator(
        task_id="report",
        python_callable=lambda **kw: [str(kw[key]) for key in ("ds", "data_interval_start", "prev_execution_date")],
    )
    PythonOperator(task_id="settings", python_callable=lambda: [dag.catchup, str(dag.schedule_interval)])

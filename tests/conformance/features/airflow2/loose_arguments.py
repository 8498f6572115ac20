"""Arguments of a type that Airflow 3 no longer takes."""

from datetime import datetime

from airflow import DAG
from airflow.decorators import task
from airflow.operators.python import PythonOperator

SCENARIOS = {"scheduled": {"airflow2": True}}

with DAG("loose_arguments", start_date=datetime(2026, 3, 1), schedule_interval="@daily"):

    @task(retries="2", retry_delay=10)
    def fails():
        raise ValueError("again")

    fails()
    PythonOperator(task_id="later", python_callable=lambda: 1, start_date=datetime(2026, 3, 5))

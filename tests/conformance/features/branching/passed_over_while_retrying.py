"""A task that started early is skipped when its retry is due."""

from datetime import datetime, timedelta

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import BranchPythonOperator
from airflow.sdk import DAG, task

with DAG("passed_over_while_retrying", start_date=datetime(2026, 3, 1)):

    @task(trigger_rule="always", retries=2, retry_delay=timedelta(0))
    def early():
        raise ConnectionError("try again")

    BranchPythonOperator(task_id="pick", python_callable=lambda: "other") >> [early(), EmptyOperator(task_id="other")]

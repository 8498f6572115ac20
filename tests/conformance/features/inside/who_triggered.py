"""No user triggers a scheduled run."""

from datetime import datetime

from airflow.sdk import DAG, task

with DAG("who_triggered", start_date=datetime(2026, 3, 1), schedule="@daily"):

    @task
    def audit(dag_run=None):
        print(dag_run.triggering_user_name)

    audit()

"""With no schedule, a DAG runs daily."""

from datetime import datetime

from airflow import DAG
from airflow.decorators import task

SCENARIOS = {"scheduled": {"airflow2": True}, "manual": {"airflow2": True, "logical_date": "2026-03-10T14:30:00+00:00"}}

with DAG("no_schedule", start_date=datetime(2026, 3, 1, 7)):

    @task
    def dates(**context):
        return [str(context[key]) for key in ("execution_date", "next_execution_date", "data_interval_end", "run_id")]

    dates()

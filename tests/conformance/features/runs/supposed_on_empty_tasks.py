"""What a scenario supposes holds even for tasks with no code."""

from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG

SCENARIOS = {
    "fails": {"fail": ["load"]},
    "skips": {"skip": ["load"]},
    "slow and flaky": {"minutes": {"load": 5}, "flaky": {"load": 1}},
    "what if": {"what_if": True, "fail": ["load"]},
}
with DAG("supposed_on_empty_tasks", start_date=datetime(2026, 3, 1)):
    EmptyOperator(task_id="start") >> EmptyOperator(task_id="load", retries=1) >> EmptyOperator(task_id="end")

"""Tasks with dates of their own, and runs outside the DAG's."""

from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG

SCENARIOS = {
    "three nights": {"steps": [{"at": "2026-03-03T09:00:00+00:00", "unpause_until": "2026-03-03T12:00:00+00:00"}]},
    "manual, before the start": {"logical_date": "2026-02-01T00:00:00+00:00"},
    "manual, after the end": {"logical_date": "2026-05-01T00:00:00+00:00"},
}
with DAG("task_dates", schedule="@daily", start_date=datetime(2026, 3, 1), end_date=datetime(2026, 4, 1), catchup=True):
    old = EmptyOperator(task_id="retired", end_date=datetime(2026, 3, 2))
    new = EmptyOperator(task_id="added_later", start_date=datetime(2026, 3, 2))
    EmptyOperator(task_id="always_there") >> [old, new]

"""A task added later, with and without ignore_first_depends_on_past."""

from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG

SCENARIOS = {
    "two nights": {"steps": [{"at": "2026-03-01T00:00:00+00:00", "unpause_until": "2026-03-02T09:00:00+00:00"}]}
}
with DAG(
    "first_instance",
    schedule="@daily",
    start_date=datetime(2026, 3, 1),
    default_args={"depends_on_past": True},
    max_consecutive_failed_dag_runs=3,
):
    EmptyOperator(task_id="old")
    EmptyOperator(task_id="held", start_date=datetime(2026, 3, 2))
    EmptyOperator(task_id="let_through", start_date=datetime(2026, 3, 2), ignore_first_depends_on_past=True)

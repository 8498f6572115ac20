"""A task waits for its children in the run before."""

from datetime import datetime

from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG

SCENARIOS = {
    "all well": {"steps": [{"at": "2026-03-03T09:00:00+00:00", "unpause_until": "2026-03-03T12:00:00+00:00"}]},
    "a child fails": {
        "fail": ["merge"],
        "steps": [{"at": "2026-03-02T09:00:00+00:00", "unpause_until": "2026-03-02T12:00:00+00:00"}],
    },
}
with DAG("wait_for_downstream", schedule="@daily", start_date=datetime(2026, 3, 1), catchup=True):
    stage = PythonOperator(task_id="stage", python_callable=lambda: None, wait_for_downstream=True)
    (
        stage
        >> PythonOperator(task_id="merge", python_callable=lambda: None)
        >> PythonOperator(task_id="report", python_callable=lambda: None)
    )
    PythonOperator(task_id="one_at_a_time", python_callable=lambda: None, max_active_tis_per_dag=1)

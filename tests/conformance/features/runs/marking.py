"""Marking a task by hand, and clearing after a new version."""

from datetime import datetime

from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG, chain

SCENARIOS = {
    "success revives those below": {"fail": ["load"], "steps": [{"mark": {"load": "success"}}]},
    "failed after the fact": {"steps": [{"mark": {"load": "failed"}}]},
    "a failed leaf": {"steps": [{"mark": {"send": "failed"}}]},
    "while it runs": {
        "minutes": {"load": 60},
        "steps": [{"at": "2026-03-01T00:30:00+00:00", "mark": {"load": "failed"}}],
    },
    "retries are renewed": {"fail": ["load"], "steps": [{"clear": ["load"], "downstream": True}]},
    "cleared while it waits to retry": {
        "flaky": {"load": 1},
        "steps": [{"at": "2026-03-01T00:03:00+00:00", "clear": ["load"]}],
    },
    "the same date twice": {
        "steps": [{"trigger": "2026-03-02T00:00:00+00:00"}, {"trigger": "2026-03-02T00:00:00+00:00"}]
    },
}
with DAG("marking", schedule="@daily", start_date=datetime(2026, 3, 1)):
    chain(
        *(PythonOperator(task_id=name, python_callable=lambda: None, retries=1) for name in ("load", "build", "send"))
    )

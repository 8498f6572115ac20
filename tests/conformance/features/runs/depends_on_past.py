"""A failure holds up the same task in every later run."""

from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, task

SCENARIOS = {
    "blocked": {"steps": [{"at": "2026-03-04T09:00:00+00:00", "unpause_until": "2026-03-04T12:00:00+00:00"}]},
    "marked success": {
        "steps": [
            {"at": "2026-03-04T09:00:00+00:00", "unpause_until": "2026-03-04T12:00:00+00:00"},
            {"mark": {"balance": "success"}, "run": "2026-03-02T00:00:00+00:00"},
        ]
    },
    "cleared": {
        "steps": [
            {"at": "2026-03-04T09:00:00+00:00", "unpause_until": "2026-03-04T12:00:00+00:00"},
            {"clear": ["balance"], "run": "2026-03-02T00:00:00+00:00", "downstream": True},
        ]
    },
    "a plain backfill": {
        "steps": [
            {"at": "2026-03-09T09:00:00+00:00", "backfill": ["2026-03-03T00:00:00+00:00", "2026-03-04T00:00:00+00:00"]}
        ]
    },
    "a backfill that reprocesses": {
        "steps": [
            {
                "at": "2026-03-09T09:00:00+00:00",
                "backfill": ["2026-03-01T00:00:00+00:00", "2026-03-03T00:00:00+00:00"],
                "reprocess": "failed",
            }
        ]
    },
    "a manual run after a failure": {
        "steps": [{"trigger": "2026-03-02T00:00:00+00:00"}, {"trigger": "2026-03-07T10:00:00+00:00"}]
    },
}
with DAG("depends_on_past", schedule="@daily", start_date=datetime(2026, 3, 1), catchup=True):

    @task(depends_on_past=True)
    def balance(ds=None, ti=None):
        if ds == "2026-03-02" and ti.try_number == 1:
            raise ValueError("bad ledger")

    EmptyOperator(task_id="start") >> balance() >> EmptyOperator(task_id="report")

"""Which runs appear when a DAG is unpaused late, and how many go at once."""

from datetime import datetime, timedelta

from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG, CronDataIntervalTimetable, Variable

SCENARIOS = {
    "on": {"dag": "on", "steps": [{"at": "2026-03-04T09:00:00+00:00", "unpause_until": "2026-03-05T09:00:00+00:00"}]},
    "on, with intervals": {
        "dag": "on",
        "variables": {"intervals": "yes"},
        "steps": [{"at": "2026-03-04T09:00:00+00:00", "unpause_until": "2026-03-05T09:00:00+00:00"}],
    },
    "off": {"dag": "off", "steps": [{"at": "2026-03-04T09:00:00+00:00", "unpause_until": "2026-03-05T09:00:00+00:00"}]},
    "off, with intervals": {
        "dag": "off",
        "variables": {"intervals": "yes"},
        "steps": [{"at": "2026-03-04T09:00:00+00:00", "unpause_until": "2026-03-05T09:00:00+00:00"}],
    },
    "off, with a slow run": {
        "dag": "off",
        "minutes": {"load": 3000},
        "steps": [{"at": "2026-03-01T00:00:00+00:00", "unpause_until": "2026-03-06T09:00:00+00:00"}],
    },
    "off, paused between": {
        "dag": "off",
        "steps": [
            {"at": "2026-03-01T00:00:00+00:00", "unpause_until": "2026-03-02T09:00:00+00:00"},
            {"at": "2026-03-06T12:00:00+00:00", "unpause_until": "2026-03-06T13:00:00+00:00"},
        ],
    },
    "delta": {
        "dag": "delta",
        "steps": [{"at": "2026-03-04T09:10:00+00:00", "unpause_until": "2026-03-05T10:00:00+00:00"}],
    },
    "a manual run holds the date": {
        "dag": "on",
        "steps": [
            {"at": "2026-03-03T09:00:00+00:00", "trigger": "2026-03-02T00:00:00+00:00"},
            {"unpause_until": "2026-03-03T12:00:00+00:00"},
        ],
    },
    "after a backfill": {
        "dag": "on",
        "steps": [
            {"at": "2026-03-05T09:00:00+00:00", "backfill": ["2026-03-03T00:00:00+00:00", "2026-03-03T00:00:00+00:00"]},
            {"unpause_until": "2026-03-05T12:00:00+00:00"},
        ],
    },
}
daily = CronDataIntervalTimetable("@daily", "UTC") if Variable.get("intervals", None) else "@daily"
for dag_id, schedule, catchup, most in [
    ("on", daily, True, 2),
    ("off", daily, False, 1),
    ("delta", timedelta(hours=12), False, 1),
]:
    with DAG(dag_id, schedule=schedule, start_date=datetime(2026, 3, 1), catchup=catchup, max_active_runs=most):
        PythonOperator(task_id="load", python_callable=lambda ds: ds)

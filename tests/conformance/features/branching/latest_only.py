"""Only the latest scheduled run goes past LatestOnlyOperator."""

from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.latest_only import LatestOnlyOperator
from airflow.sdk import DAG, CronDataIntervalTimetable, Variable

SCENARIOS = {
    "catching up": {"steps": [{"at": "2026-03-03T06:00:00+00:00", "unpause_until": "2026-03-03T07:00:00+00:00"}]},
    "with intervals": {
        "variables": {"intervals": "yes"},
        "steps": [{"at": "2026-03-04T06:00:00+00:00", "unpause_until": "2026-03-04T07:00:00+00:00"}],
    },
    "an old manual run": {"steps": [{"at": "2026-03-20T06:00:00+00:00", "trigger": "2026-03-02T00:00:00+00:00"}]},
    "backfill": {
        "variables": {"intervals": "yes"},
        "steps": [
            {"at": "2026-03-20T06:00:00+00:00", "backfill": ["2026-03-18T00:00:00+00:00", "2026-03-19T00:00:00+00:00"]}
        ],
    },
}
daily = CronDataIntervalTimetable("@daily", "UTC") if Variable.get("intervals", None) else "@daily"
with DAG("latest_only", schedule=daily, start_date=datetime(2026, 3, 1), catchup=True):
    latest = LatestOnlyOperator(task_id="latest")
    (
        latest
        >> EmptyOperator(task_id="notify", trigger_rule="all_done")
        >> EmptyOperator(task_id="tidy", trigger_rule="all_done")
    )

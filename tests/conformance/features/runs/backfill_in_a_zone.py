"""Airflow's command reads a bare date as midnight UTC, whatever the DAG's time zone is."""

import pendulum
from airflow.sdk import DAG, task

SCENARIOS = {
    "bare dates": {"steps": [{"backfill": ["2026-03-01", "2026-03-03"], "at": "2026-03-10"}]},
    "with an offset": {
        "steps": [{"backfill": ["2026-03-01T00:00+09:00", "2026-03-03T00:00+09:00"], "at": "2026-03-10"}]
    },
}

with DAG("tokyo", schedule="@daily", start_date=pendulum.datetime(2026, 2, 1, tz="Asia/Tokyo")):
    task(lambda ds=None: ds, task_id="load")()

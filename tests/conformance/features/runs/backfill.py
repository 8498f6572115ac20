"""Backfills over new, finished and failed dates."""

from datetime import date, datetime

from airflow.sdk import DAG, CronDataIntervalTimetable, task

SCENARIOS = {
    "before the start date": {
        "steps": [
            {"at": "2026-03-16T09:00:00+00:00", "backfill": ["2026-02-27T00:00:00+00:00", "2026-03-01T00:00:00+00:00"]}
        ]
    },
    "up to today": {
        "steps": [
            {"at": "2026-03-16T09:00:00+00:00", "backfill": ["2026-03-15T00:00:00+00:00", "2026-03-18T00:00:00+00:00"]}
        ]
    },
    "in the future": {
        "steps": [
            {"at": "2026-03-16T09:00:00+00:00", "backfill": ["2026-04-01T00:00:00+00:00", "2026-04-02T00:00:00+00:00"]}
        ]
    },
    "more than ten": {
        "steps": [
            {"at": "2026-03-16T09:00:00+00:00", "backfill": ["2026-03-01T00:00:00+00:00", "2026-03-12T00:00:00+00:00"]}
        ]
    },
    "again": {
        "fail": ["load"],
        "steps": [
            {"at": "2026-03-16T09:00:00+00:00", "backfill": ["2026-03-01T00:00:00+00:00", "2026-03-01T00:00:00+00:00"]},
            {"suppose": {"fail": []}},
            {"backfill": ["2026-03-01T00:00:00+00:00", "2026-03-02T00:00:00+00:00"]},
            {"backfill": ["2026-03-01T00:00:00+00:00", "2026-03-03T00:00:00+00:00"], "reprocess": "failed"},
            {"backfill": ["2026-03-02T00:00:00+00:00", "2026-03-02T00:00:00+00:00"], "reprocess": "completed"},
        ],
    },
}
with DAG(
    "backfill",
    schedule=CronDataIntervalTimetable("@daily", timezone="UTC"),
    start_date=datetime(2026, 3, 1),
    max_active_runs=1,
):

    @task
    def load(ds=None, dag_run=None):
        return [ds, str(date.today()), dag_run.run_type.value]

    load()

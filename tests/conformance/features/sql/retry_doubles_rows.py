"""A retry and a backfill, seen in the warehouse."""

from datetime import datetime

from airflow.providers.common.sql.operators.sql import SQLExecuteQueryOperator
from airflow.sdk import DAG

SCENARIOS = {
    "a lost worker": {"warehouse": "CREATE TABLE loads (day TEXT, how TEXT)", "flaky": {"append": 1, "replace": 1}},
    "backfill": {
        "warehouse": "CREATE TABLE loads (day TEXT, how TEXT)",
        "steps": [
            {"at": "2026-03-16T09:00:00+00:00", "backfill": ["2026-03-01T00:00:00+00:00", "2026-03-02T00:00:00+00:00"]}
        ],
    },
}
with DAG(
    "retry_doubles_rows",
    schedule="@daily",
    start_date=datetime(2026, 3, 1),
    default_args={"conn_id": "sqlite_default", "retries": 1},
):
    SQLExecuteQueryOperator(task_id="append", sql="INSERT INTO loads VALUES (date('now'), 'append')")
    SQLExecuteQueryOperator(
        task_id="replace",
        sql=[
            "DELETE FROM loads WHERE day = '{{ ds }}' AND how = 'replace'",
            "INSERT INTO loads VALUES ('{{ ds }}', 'replace')",
        ],
    )

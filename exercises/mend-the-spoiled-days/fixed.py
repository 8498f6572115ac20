from datetime import datetime

from airflow.providers.common.sql.operators.sql import SQLExecuteQueryOperator
from airflow.sdk import DAG, CronDataIntervalTimetable, task

with DAG(
    "daily_sales",
    schedule=CronDataIntervalTimetable("@daily", timezone="UTC"),
    start_date=datetime(2026, 3, 1),
    catchup=True,
):
    load = SQLExecuteQueryOperator(
        task_id="load",
        conn_id="sqlite_default",
        sql="""
            INSERT INTO revenue SELECT '{{ ds }}', sum(amount)
            FROM orders WHERE day = '{{ ds }}'
            ON CONFLICT (day) DO UPDATE SET total = excluded.total
        """,
    )
    publish = SQLExecuteQueryOperator(
        task_id="publish",
        conn_id="sqlite_default",
        sql="""
            INSERT INTO chart SELECT * FROM revenue WHERE day = '{{ ds }}'
            ON CONFLICT (day) DO UPDATE SET total = excluded.total
        """,
    )

    @task
    def archive_receipts(ds):
        print(f"Archived the receipts of {ds}")

    load >> publish
    archive_receipts()

from datetime import datetime

from airflow.providers.common.sql.operators.sql import SQLExecuteQueryOperator
from airflow.sdk import DAG, CronDataIntervalTimetable

with DAG(
    "hourly_sales",
    schedule=CronDataIntervalTimetable("@hourly", timezone="UTC"),
    start_date=datetime(2026, 3, 1),
):
    SQLExecuteQueryOperator(
        task_id="load",
        conn_id="sqlite_default",
        sql="""
            INSERT INTO sales
            SELECT * FROM orders
            WHERE ordered_at >= datetime('now', '-1 hour')
              AND ordered_at < datetime('now')
            ON CONFLICT (order_id) DO UPDATE SET amount = excluded.amount
        """,
    )

from datetime import datetime

from airflow.providers.common.sql.operators.sql import SQLExecuteQueryOperator
from airflow.sdk import DAG, CronDataIntervalTimetable

with DAG(
    "daily_sales",
    schedule=CronDataIntervalTimetable("@daily", timezone="UTC"),
    start_date=datetime(2026, 3, 1),
):
    SQLExecuteQueryOperator(
        task_id="load",
        conn_id="sqlite_default",
        sql="""
            INSERT INTO takings
            SELECT day, sum(amount) FROM orders
            WHERE day = '{{ ds }}'
            GROUP BY day
            ON CONFLICT (day) DO UPDATE SET total = excluded.total
        """,
    )

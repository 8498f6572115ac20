from datetime import datetime

from airflow.providers.common.sql.operators.sql import SQLExecuteQueryOperator
from airflow.sdk import DAG, CronDataIntervalTimetable

with DAG(
    "weekly_revenue",
    schedule=CronDataIntervalTimetable("0 0 * * 1", timezone="UTC"),
    start_date=datetime(2026, 3, 2),
):
    SQLExecuteQueryOperator(
        task_id="total",
        conn_id="sqlite_default",
        sql=[
            "DELETE FROM weeks WHERE monday = '{{ ds }}'",
            """
            INSERT INTO weeks
            SELECT '{{ ds }}', coalesce(sum(amount), 0) FROM orders
            WHERE ordered_at >= datetime('{{ data_interval_start }}')
              AND ordered_at < datetime('{{ data_interval_end }}')
            """,
        ],
    )

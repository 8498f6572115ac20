from datetime import datetime

from airflow.providers.common.sql.operators.sql import SQLExecuteQueryOperator
from airflow.sdk import DAG, CronDataIntervalTimetable

with DAG(
    "rolling_sales",
    schedule=CronDataIntervalTimetable("@daily", timezone="UTC"),
    start_date=datetime(2026, 3, 1),
):
    SQLExecuteQueryOperator(
        task_id="total_week",
        conn_id="sqlite_default",
        sql="""
            INSERT INTO weekly
            SELECT '{{ ds }}', sum(amount) FROM orders
            WHERE ordered_at >= datetime('{{ data_interval_end }}', '-7 days')
              AND ordered_at < datetime('{{ data_interval_end }}')
            ON CONFLICT (day) DO UPDATE SET total = excluded.total
        """,
    )

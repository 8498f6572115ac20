from datetime import datetime

from airflow.providers.common.sql.operators.sql import SQLExecuteQueryOperator
from airflow.sdk import DAG, CronDataIntervalTimetable, task

with DAG(
    "daily_stock",
    schedule=CronDataIntervalTimetable("@daily", timezone="UTC"),
    start_date=datetime(2026, 3, 1),
):

    @task
    def pull_movements(ds):
        print(f"Pulled the movements of {ds}")

    update_level = SQLExecuteQueryOperator(
        task_id="update_level",
        conn_id="sqlite_default",
        sql="""
            INSERT INTO stock VALUES (
                '{{ ds }}',
                (SELECT level FROM stock ORDER BY day DESC LIMIT 1)
                + (SELECT sum(change) FROM movements WHERE day = '{{ ds }}')
            )
            ON CONFLICT (day) DO UPDATE SET level = excluded.level
        """,
    )

    pull_movements() >> update_level

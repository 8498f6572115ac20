"""SQL with a window from the old context keys."""

from datetime import datetime

from airflow import DAG
from airflow.providers.common.sql.operators.sql import SQLExecuteQueryOperator

SCENARIOS = {
    "scheduled": {
        "airflow2": True,
        "warehouse": "CREATE TABLE orders (day, amount); INSERT INTO orders VALUES ('2026-03-01', 5), ('2026-03-02', 7);",
    }
}

with DAG("sql_window", start_date=datetime(2026, 3, 1), schedule_interval="@daily"):
    SQLExecuteQueryOperator(
        task_id="copy",
        conn_id="sqlite_default",
        sql="CREATE TABLE sales AS SELECT * FROM orders WHERE day >= '{{ ds }}' AND day < '{{ next_ds }}'",
    )

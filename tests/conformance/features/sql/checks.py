"""Checks, branches and sensors that ask the warehouse."""

from datetime import datetime

from airflow.providers.common.sql.operators.sql import (
    BranchSQLOperator,
    SQLCheckOperator,
    SQLThresholdCheckOperator,
    SQLValueCheckOperator,
)
from airflow.providers.common.sql.sensors.sql import SqlSensor
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG

SCENARIOS = {
    "rows arrive late": {
        "warehouse": "CREATE TABLE sales (day TEXT, amount INTEGER); INSERT INTO sales VALUES ('2026-02-28', 5), ('2026-02-28', NULL)",
        "steps": [{"at": "2026-03-01T00:25:00+00:00", "sql": "INSERT INTO sales VALUES ('2026-03-01', 9)"}],
    }
}
with DAG("checks", schedule="@daily", start_date=datetime(2026, 3, 1), default_args={"conn_id": "warehouse"}):
    today = "SELECT count(*) FROM sales WHERE day = '{{ ds }}'"
    for mode in ("poke", "reschedule"):
        SqlSensor(task_id=mode, sql=today, poke_interval=600, mode=mode) >> SQLCheckOperator(
            task_id=f"after_{mode}", sql=today
        )
    SqlSensor(
        task_id="criteria", sql=today, success=lambda n: n > 5, failure=lambda n: n == 1, poke_interval=900, retries=1
    )
    SqlSensor(task_id="fail_on_empty", sql="SELECT 1 WHERE 0", fail_on_empty=True)
    SQLCheckOperator(task_id="too_early", sql=today, retries=1)
    SQLValueCheckOperator(task_id="value", sql="SELECT sum(amount) FROM sales", pass_value=5)
    SQLValueCheckOperator(task_id="near", sql="SELECT sum(amount) FROM sales", pass_value=6, tolerance=0.1)
    SQLThresholdCheckOperator(
        task_id="threshold", sql="SELECT count(*) FROM sales", min_threshold=1, max_threshold="SELECT 3"
    )
    branch = BranchSQLOperator(
        task_id="any_rows", sql=today, follow_task_ids_if_true=["load"], follow_task_ids_if_false=["wait"]
    )
    branch >> [EmptyOperator(task_id="load"), EmptyOperator(task_id="wait")]

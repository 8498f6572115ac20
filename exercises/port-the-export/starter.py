from datetime import datetime

from airflow import DAG
from airflow.operators.python import PythonOperator


def export(**context):
    day = context["execution_date"].strftime("%Y-%m-%d")
    return f"sales/{day}.csv"


with DAG(
    "daily_export",
    schedule_interval="@daily",
    start_date=datetime(2026, 3, 1),
):
    PythonOperator(task_id="export", python_callable=export)

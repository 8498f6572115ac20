from datetime import datetime

from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG, CronDataIntervalTimetable


def export(**context):
    day = context["logical_date"].strftime("%Y-%m-%d")
    return f"sales/{day}.csv"


with DAG(
    "daily_export",
    schedule=CronDataIntervalTimetable("@daily", timezone="UTC"),
    start_date=datetime(2026, 3, 1),
    catchup=True,
):
    PythonOperator(task_id="export", python_callable=export)

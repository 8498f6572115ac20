"""A run that takes too long."""

from datetime import datetime, timedelta

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG

SCENARIOS = {"too slow": {"minutes": {"copy": 90}}, "waiting to retry": {"fail": ["copy"]}, "in time": {}}
with DAG(
    "dagrun_timeout",
    start_date=datetime(2026, 3, 1),
    dagrun_timeout=timedelta(hours=1),
    on_failure_callback=lambda context: print(context["reason"]),
):
    copy = PythonOperator(task_id="copy", python_callable=lambda: None, retries=1, retry_delay=timedelta(hours=2))
    EmptyOperator(task_id="start") >> copy >> EmptyOperator(task_id="tidy", trigger_rule="all_done")

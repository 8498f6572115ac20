"""When each retry starts."""

from datetime import datetime, timedelta

import pendulum
from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG


def down():
    raise ConnectionError("down")


with DAG("backoff", start_date=datetime(2026, 3, 1), schedule="@daily", default_args={"retries": 3}):
    PythonOperator(task_id="default_delay", python_callable=down, retries=1)
    PythonOperator(task_id="seconds", python_callable=down, retry_delay=45, retries="2")
    PythonOperator(
        task_id="doubling", python_callable=down, retry_delay=timedelta(minutes=1), retry_exponential_backoff=True
    )
    PythonOperator(
        task_id="tripling", python_callable=down, retry_delay=timedelta(minutes=1), retry_exponential_backoff=3
    )
    PythonOperator(
        task_id="capped", python_callable=down, retry_exponential_backoff=2.0, max_retry_delay=timedelta(minutes=12)
    )
    PythonOperator(task_id="cap_without_backoff", python_callable=down, max_retry_delay=timedelta(minutes=1), retries=1)
    PythonOperator(task_id="none", python_callable=down, retries=None)
    PythonOperator(task_id="as_duration", python_callable=down, retries=1, retry_delay=pendulum.duration(hours=1))

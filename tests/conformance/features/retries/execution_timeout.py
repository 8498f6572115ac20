"""A try that takes too long."""

import time
from datetime import UTC, datetime, timedelta

from airflow.sdk import DAG, task
from airflow.sdk.exceptions import AirflowTaskTimeout

with DAG(
    "execution_timeout", start_date=datetime(2026, 3, 1), default_args={"execution_timeout": timedelta(minutes=10)}
):

    @task(retries=1)
    def slow():
        try:
            time.sleep(3600)
        except Exception:
            print("swallowed")
        finally:
            print("stopped at", datetime.now(UTC).time())

    @task(execution_timeout=timedelta(seconds=5))
    def quick():
        time.sleep(1)

    @task
    def polls():
        while True:
            time.sleep(240)
            print("still waiting")

    @task
    def handles_it():
        try:
            time.sleep(3600)
        except AirflowTaskTimeout:
            return "partial"

    slow() >> quick.override(task_id="blocked")()
    quick()
    polls()
    handles_it()

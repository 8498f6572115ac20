"""SLAs, and callbacks that describe the task instance."""

from datetime import datetime, timedelta

from airflow import DAG
from airflow.exceptions import AirflowSkipException
from airflow.operators.python import PythonOperator

SCENARIOS = {"scheduled": {"airflow2": True}}


def alert(what):
    def callback(context):
        ti = context.get("task_instance")
        print(
            what,
            ti.dag_id,
            ti.task_id,
            context.get("execution_date"),
            ti.try_number,
            ti.state,
            context.get("exception"),
        )

    return callback


def skip():
    raise AirflowSkipException("no file")


default_args = {
    "sla": timedelta(hours=2),
    "retries": "1",
    "retry_delay": 30,
    "retry_exponential_backoff": True,
    **{f"on_{what}_callback": alert(what) for what in ("success", "failure", "retry", "skipped")},
}
with DAG(
    "alerts",
    start_date=datetime(2026, 3, 1),
    schedule_interval="@hourly",
    default_args=default_args,
    sla_miss_callback=print,
):
    PythonOperator(task_id="works", python_callable=lambda: 1)
    PythonOperator(task_id="fails", python_callable=lambda: {}["rows"])
    PythonOperator(task_id="skips", python_callable=skip)

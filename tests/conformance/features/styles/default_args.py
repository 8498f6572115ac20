"""default_args reach decorated tasks, groups and mapped tasks, and lose to what is given."""

from datetime import datetime, timedelta

from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG, TaskGroup, task

shared = {
    "retries": 2,
    "retry_delay": timedelta(seconds=1),
    "trigger_rule": "none_failed",
    "region": "north",
    "op_kwargs": {"table": "sales"},
    "execution_timeout": timedelta(hours=1),
    "do_xcom_push": True,
}


def report(table="none", task=None):
    return [table, task.retries, task.trigger_rule]


with DAG("default_args", start_date=datetime(2026, 3, 1), default_args=shared):

    @task
    def regional(region="unset", task=None):
        return [region, task.retries]

    @task(retries=0, default_args={"region": "own"})
    def overridden(n=0, region="unset", task=None):
        return [n, region, task.retries]

    PythonOperator(task_id="classic", python_callable=report, retries=None)
    PythonOperator.partial(task_id="mapped", python_callable=report).expand(templates_dict=[{}])
    regional()
    regional(region="named")
    overridden()
    overridden.expand(n=[1])
    with TaskGroup("group", default_args={"retries": 5, "region": "south"}):
        regional()
        regional.expand(region=["mapped"])
        with TaskGroup("inner"):
            PythonOperator(task_id="classic", python_callable=report, op_kwargs={})

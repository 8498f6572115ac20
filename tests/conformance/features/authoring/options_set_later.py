"""Attributes that are changed after a task is made."""

from datetime import datetime, timedelta

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG, TriggerRule, task

with DAG("options_set_later", start_date=datetime(2026, 3, 1)) as dag:

    @task
    def flaky():
        raise ValueError("down")

    first = flaky()
    first.operator.retries = 2
    first.operator.retry_delay = timedelta(minutes=1)
    tidy = EmptyOperator(task_id="tidy")
    tidy.trigger_rule = TriggerRule.ALL_DONE
    alert = PythonOperator(task_id="alert", python_callable=lambda text: text, op_kwargs={"text": "early"})
    alert.trigger_rule = "one_failed"
    alert.op_kwargs = {"text": tidy.output}
    first >> [tidy, alert]
    for each in dag.tasks:
        each.on_failure_callback = [lambda context: print("failed", context["task"].task_id)]

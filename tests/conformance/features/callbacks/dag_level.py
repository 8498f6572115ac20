"""The DAG's own callbacks follow the run's state."""

from datetime import datetime

from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG

SCENARIOS = {"green": {}, "red": {"fail": ["publish"]}, "green with a failure": {"fail": ["load"]}}


def tell(context):
    print(context["reason"], context["run_id"], context["dag"].dag_id, context["ds"], context["ti"].task_id)


with DAG(
    "dag_level",
    schedule="@daily",
    start_date=datetime(2026, 3, 1),
    on_success_callback=tell,
    on_failure_callback=[tell],
):
    load = PythonOperator(task_id="load", python_callable=lambda: None)
    load >> PythonOperator(task_id="publish", python_callable=lambda: None, trigger_rule="all_done")

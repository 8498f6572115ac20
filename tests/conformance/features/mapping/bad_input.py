"""Results that cannot be mapped over."""

from datetime import datetime

from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG, task

RESULTS = {
    "text": "abc",
    "number": 3,
    "nothing": None,
    "too_long": list(range(1025)),
    "a_set": {1},
    "a_tuple": (1, 2),
    "empty_dict": {},
}
with DAG("bad_input", start_date=datetime(2026, 3, 1)):

    @task
    def each(item):
        return item

    for name, result in RESULTS.items():
        produced = PythonOperator(task_id=name, python_callable=lambda result=result: result)
        each.override(task_id=f"over_{name}").expand(item=produced.output)
    each.override(task_id="not_dicts").expand_kwargs(
        PythonOperator(task_id="numbers", python_callable=lambda: [1]).output
    )

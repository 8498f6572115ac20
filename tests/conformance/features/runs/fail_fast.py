"""One failure stops the rest, teardowns aside."""

from datetime import datetime

from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG

SCENARIOS = {
    "fails": {"fail": ["check"], "minutes": {"long_copy": 30}},
    "a retry is no failure": {"flaky": {"check": 1}, "minutes": {"long_copy": 30}},
}


def step(name, **options):
    return PythonOperator(task_id=name, python_callable=lambda: None, **options)


with DAG("fail_fast", start_date=datetime(2026, 3, 1), fail_fast=True):
    create = step("create")
    (
        create
        >> [step("check", retries=1), step("long_copy")]
        >> step("publish")
        >> step("drop").as_teardown(setups=create)
    )
    step("early") >> step("later")

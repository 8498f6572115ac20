"""Wiring with lists, dicts and operators passed as arguments."""

from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, chain, task

SCENARIOS = {"first run": {}, "on Airflow 2": {"airflow2": True}}

with DAG("lists_of_outputs", start_date=datetime(2026, 3, 1)):

    @task
    def number(n):
        return n

    @task
    def total(*parts, named=None):
        return [parts, named]

    ones = [number(n) for n in range(3)]
    total(*ones, named={"first": ones[0], "rest": tuple(ones[1:])})
    previous = None
    for name in ("a", "b", "c"):
        current = number.override(task_id=name)(previous or 0)
        if previous:
            previous >> current
        previous = current
    last = total(previous) >> [EmptyOperator(task_id="x"), EmptyOperator(task_id="y")]
    last >> number(9) >> [] >> EmptyOperator(task_id="adrift")
    print(previous.operator.task_id, previous.key)
    chain([ones[0], ones[1]], EmptyOperator(task_id="join"), [], number(10))
    number(11).set_upstream([ones[2], previous])

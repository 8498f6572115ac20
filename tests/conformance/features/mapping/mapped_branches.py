"""Branches, short circuits and sensors that are themselves mapped."""

from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, task

with DAG("mapped_branches", start_date=datetime(2026, 3, 1)):

    @task.branch
    def route(name):
        return name

    @task.short_circuit
    def gate(go):
        return go

    @task.sensor(poke_interval=60, timeout=100, soft_fail=True)
    def arrived(here):
        return here

    route.expand(name=["a", "b"]) >> [EmptyOperator(task_id=name) for name in "abc"]
    gate.expand(go=[True, False]) >> EmptyOperator(task_id="gated")
    arrived.expand(here=[True, False]) >> EmptyOperator(task_id="sensed", trigger_rule="none_failed")

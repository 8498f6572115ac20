"""Slots go to the highest priority, and a poking sensor keeps its own."""

from datetime import UTC, datetime

from airflow.providers.standard.operators.python import PythonOperator
from airflow.providers.standard.sensors.python import PythonSensor
from airflow.sdk import DAG

SCENARIOS = {"two slots": {"pools": {"database": 2}}, "one slot": {"pools": {"database": 1}}}


def step(name, **options):
    return PythonOperator(task_id=name, python_callable=lambda: None, **options)


with DAG("pools", start_date=datetime(2026, 3, 1), schedule="@daily", default_args={"pool": "database"}):
    step("urgent", priority_weight=20)
    step("wide", pool_slots=2, priority_weight=10)
    step("head") >> step("middle", pool="default_pool") >> step("tail", pool="default_pool")
    step("absolute", weight_rule="absolute") >> step("heavy", priority_weight=50, pool="default_pool")
    PythonSensor(
        task_id="pokes", python_callable=lambda: datetime.now(UTC).minute >= 10, priority_weight=5, poke_interval=300
    )
    PythonSensor(
        task_id="reschedules",
        python_callable=lambda: datetime.now(UTC).minute >= 20,
        priority_weight=7,
        poke_interval=600,
        mode="reschedule",
    )

"""Triggers that have succeeded are cleared."""

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.trigger_dagrun import TriggerDagRunOperator
from airflow.sdk import DAG

WAYS = {
    "plain": {},
    "waits": {"wait_for_completion": True},
    "deferred": {"wait_for_completion": True, "deferrable": True},
    "fixed": {"trigger_run_id": "one"},
    "dated": {"logical_date": "{{ logical_date }}"},
    "reset": {"trigger_run_id": "one", "reset_dag_run": True},
    "reset_dated": {"logical_date": "{{ logical_date }}", "reset_dag_run": True},
}

with DAG("cleared_parent"):
    for way, options in WAYS.items():
        TriggerDagRunOperator(task_id=way, trigger_dag_id=f"cleared_{way}", poke_interval=2, **options)

for way in WAYS:
    with DAG(f"cleared_{way}"):
        EmptyOperator(task_id="work")

STEPS = [
    {"dag": "cleared_parent", "trigger": "2026-03-01T00:00:00+00:00"},
    {"dag": "cleared_parent", "clear": ["plain", "waits", "deferred", "fixed", "dated", "reset", "reset_dated"]},
]

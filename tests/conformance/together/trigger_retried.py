"""A waiting trigger is retried after its child fails: with no run id, with one, and with one that it resets."""

from datetime import timedelta

from airflow.providers.standard.operators.trigger_dagrun import TriggerDagRunOperator
from airflow.sdk import DAG, task

WAIT = {"wait_for_completion": True, "poke_interval": 2, "retries": 1, "retry_delay": timedelta(seconds=1)}
WAYS = {
    "plain": {},
    "deferred": {"deferrable": True},
    "fixed": {"trigger_run_id": "one"},
    "reset": {"trigger_run_id": "one", "reset_dag_run": True},
}

with DAG("retried_parent"):
    for way, options in WAYS.items():
        TriggerDagRunOperator(task_id=way, trigger_dag_id=f"retried_{way}", **WAIT, **options)

for way in WAYS:
    with DAG(f"retried_{way}"):

        @task
        def work(ti=None):
            assert ti.try_number > 1

        work()

STEPS = [{"dag": "retried_parent", "trigger": "2026-03-01T00:00:00+00:00"}]

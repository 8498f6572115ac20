"""The child fails and is repaired by a clear. Then the trigger that waited for it is cleared."""

from airflow.providers.standard.operators.trigger_dagrun import TriggerDagRunOperator
from airflow.sdk import DAG, task

with DAG("repair_parent"):
    TriggerDagRunOperator(task_id="start", trigger_dag_id="repair_child", wait_for_completion=True, poke_interval=2)

with DAG("repair_child"):

    @task
    def work(ti=None):
        assert ti.try_number > 1

    work()

STEPS = [
    {"dag": "repair_parent", "trigger": "2026-03-01T00:00:00+00:00"},
    {"dag": "repair_child", "clear": ["work"]},
    {"dag": "repair_parent", "clear": ["start"]},
]

"""A run is marked success while one task runs, one is deferred and one has not started. Its parent waits for it."""

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.trigger_dagrun import TriggerDagRunOperator
from airflow.providers.standard.sensors.external_task import ExternalTaskSensor
from airflow.sdk import DAG, Asset

NEVER = {"external_dag_id": "success_never", "poke_interval": 2}

with DAG("success_parent"):
    TriggerDagRunOperator(
        task_id="start", trigger_dag_id="success_child", wait_for_completion=True, poke_interval=2, deferrable=True
    )

with DAG("success_child"):
    waits = [
        ExternalTaskSensor(task_id="gate", **NEVER),
        ExternalTaskSensor(task_id="deferred", deferrable=True, **NEVER),
    ]
    EmptyOperator(task_id="first") >> waits >> EmptyOperator(task_id="last", outlets=[Asset("success_rows")])

with DAG("success_never"):
    EmptyOperator(task_id="work")

with DAG("success_consumer", schedule=[Asset("success_rows")]):
    EmptyOperator(task_id="work")

STEPS = [
    {"dag": "success_parent", "trigger": "2026-03-01T00:00:00+00:00"},
    {"dag": "success_child", "mark_run": "success", "at": "2026-03-01T00:20:00+00:00"},
]

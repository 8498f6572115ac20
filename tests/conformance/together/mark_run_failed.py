"""A run is marked failed while one task runs, one is deferred and one has not started. Its parent waits for it."""

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.trigger_dagrun import TriggerDagRunOperator
from airflow.providers.standard.sensors.external_task import ExternalTaskSensor
from airflow.sdk import DAG, Asset

NEVER = {"external_dag_id": "failed_never", "poke_interval": 2}

with DAG("failed_parent"):
    TriggerDagRunOperator(
        task_id="start", trigger_dag_id="failed_child", wait_for_completion=True, poke_interval=2, deferrable=True
    )

with DAG("failed_child"):
    waits = [
        ExternalTaskSensor(task_id="gate", **NEVER),
        ExternalTaskSensor(task_id="deferred", deferrable=True, **NEVER),
    ]
    EmptyOperator(task_id="first") >> waits >> EmptyOperator(task_id="last", outlets=[Asset("failed_rows")])

with DAG("failed_never"):
    EmptyOperator(task_id="work")

with DAG("failed_consumer", schedule=[Asset("failed_rows")]):
    EmptyOperator(task_id="work")

STEPS = [
    {"dag": "failed_parent", "trigger": "2026-03-01T00:00:00+00:00"},
    {"dag": "failed_child", "mark_run": "failed", "at": "2026-03-01T00:20:00+00:00"},
]

"""A DAG is paused while its sensor is deferred, and stays paused."""

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.sensors.external_task import ExternalTaskSensor
from airflow.sdk import DAG, Asset

with DAG("paused_deferred_load"):
    EmptyOperator(task_id="work")

with DAG("paused_deferred_report"):
    gate = ExternalTaskSensor(
        task_id="wait",
        external_dag_id="paused_deferred_load",
        poke_interval=2,
        deferrable=True,
        outlets=[Asset("paused_deferred")],
    )
    gate >> EmptyOperator(task_id="work")

with DAG("paused_deferred_consumer", schedule=[Asset("paused_deferred")]):
    EmptyOperator(task_id="work")

STEPS = [
    {"dag": "paused_deferred_report", "trigger": "2026-03-01T00:00:00+00:00"},
    {"dag": "paused_deferred_report", "paused": True, "at": "2026-03-01T00:20:00+00:00"},
    {"dag": "paused_deferred_load", "trigger": "2026-03-01T00:00:00+00:00", "at": "2026-03-01T00:30:00+00:00"},
]

"""A DAG is paused while its sensor runs, and stays paused."""

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.sensors.external_task import ExternalTaskSensor
from airflow.sdk import DAG, Asset

with DAG("paused_running_load"):
    EmptyOperator(task_id="work")

with DAG("paused_running_report"):
    gate = ExternalTaskSensor(
        task_id="gate",
        external_dag_id="paused_running_load",
        poke_interval=2,
        deferrable=False,
        outlets=[Asset("paused_running")],
    )
    gate >> EmptyOperator(task_id="work")

with DAG("paused_running_consumer", schedule=[Asset("paused_running")]):
    EmptyOperator(task_id="work")

STEPS = [
    {"dag": "paused_running_report", "trigger": "2026-03-01T00:00:00+00:00"},
    {"dag": "paused_running_report", "paused": True, "at": "2026-03-01T00:20:00+00:00"},
    {"dag": "paused_running_load", "trigger": "2026-03-01T00:00:00+00:00", "at": "2026-03-01T00:30:00+00:00"},
]

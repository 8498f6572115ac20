"""A DAG is paused while its last task runs, and stays paused."""

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.sensors.external_task import ExternalTaskSensor
from airflow.sdk import DAG

with DAG("last_load"):
    EmptyOperator(task_id="work")

with DAG("last_report"):
    ExternalTaskSensor(task_id="gate", external_dag_id="last_load", poke_interval=2)

STEPS = [
    {"dag": "last_report", "trigger": "2026-03-01T00:00:00+00:00"},
    {"dag": "last_report", "paused": True, "at": "2026-03-01T00:20:00+00:00"},
    {"dag": "last_load", "trigger": "2026-03-01T00:00:00+00:00", "at": "2026-03-01T00:30:00+00:00"},
]

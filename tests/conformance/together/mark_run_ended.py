"""Runs that have ended are marked the other way, and sensors then look at each run and its task."""

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.sensors.external_task import ExternalTaskSensor
from airflow.sdk import DAG, task

with DAG("ended_red"):

    @task
    def work():
        raise ValueError

    work() >> EmptyOperator(task_id="last")

with DAG("ended_green"):
    EmptyOperator(task_id="work")

with DAG("ended_report"):
    for colour in "red", "green":
        options = {"external_dag_id": f"ended_{colour}", "poke_interval": 2, "timeout": 3}
        ExternalTaskSensor(task_id=f"{colour}_run", **options)
        ExternalTaskSensor(task_id=f"{colour}_task", external_task_id="work", **options)

STEPS = [
    {"dag": "ended_red", "trigger": "2026-03-01T00:00:00+00:00"},
    {"dag": "ended_green", "trigger": "2026-03-01T00:00:00+00:00", "together": True},
    {"dag": "ended_red", "mark_run": "success"},
    {"dag": "ended_green", "mark_run": "failed"},
    {"dag": "ended_report", "trigger": "2026-03-01T00:00:00+00:00"},
]

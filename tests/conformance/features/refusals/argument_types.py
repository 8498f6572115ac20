"""Arguments of the wrong type, on a DAG, an operator, a decorated task and a sensor."""

from datetime import date, datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.sensors.python import PythonSensor
from airflow.sdk import DAG, Param, Variable, task

VARIANTS = {
    "dagrun_timeout as a number": ("dag", {"dagrun_timeout": 3600}),
    "max_active_runs as text": ("dag", {"max_active_runs": "1"}),
    "max_active_runs as None": ("dag", {"max_active_runs": None}),
    "max_active_tasks as a fraction": ("dag", {"max_active_tasks": 1.5}),
    "start_date as text": ("dag", {"start_date": "2026-03-01"}),
    "end_date as text": ("dag", {"end_date": "2026-04-01"}),
    "default_args as a list": ("dag", {"default_args": [("retries", 1)]}),
    "default end_date as text": ("dag", {"default_args": {"end_date": "2026-04-01"}}),
    "default retries as text": ("dag", {"default_args": {"retries": "2"}}),
    "description as a number": ("dag", {"description": 3}),
    "params as a list": ("dag", {"params": ["limit"]}),
    "tags as None": ("dag", {"tags": None}),
    "param outside anyOf": ("dag", {"params": {"limit": Param("ten", anyOf=[{"type": "integer"}, {"type": "null"}])}}),
    "param with a bad property": ("dag", {"params": {"limit": Param({"a": 1}, properties={"a": {"type": "string"}})}}),
    "param with a bad address": ("dag", {"params": {"limit": Param("1.2.3", format="ipv4")}}),
    "param with a bad time": ("dag", {"params": {"limit": Param("25:00:00", format="time")}}),
    "param with a good time": ("dag", {"params": {"limit": Param("06:30:00", format="time")}}),
    "param with a bad date-time": ("dag", {"params": {"limit": Param("soon", format="date-time")}}),
    "param with a format of the UI": ("dag", {"params": {"limit": Param("a", type="string", format="multiline")}}),
    "whole float for an integer param": ("dag", {"params": {"limit": Param(1.0, type="integer")}}),
    "operator with retries as text": ("operator", {"retries": "2"}),
    "operator with retries as a word": ("operator", {"retries": "two"}),
    "operator with depends_on_past as text": ("operator", {"depends_on_past": "False"}),
    "operator with start_date as text": ("operator", {"start_date": "2026-03-01"}),
    "operator with start_date as a date": ("operator", {"start_date": date(2026, 3, 1)}),
    "operator with retry_delay as text": ("operator", {"retry_delay": "5m"}),
    "operator with pool as a number": ("operator", {"pool": 1}),
    "operator with pool_slots as text": ("operator", {"pool_slots": "1"}),
    "operator with a limit as text": ("operator", {"max_active_tis_per_dag": "1"}),
    "operator with email as a number": ("operator", {"email": 1}),
    "operator with a missing executor": ("operator", {"executor": "BigMachineExecutor"}),
    "operator with the default executor": ("operator", {"executor": "LocalExecutor"}),
    "task with retries as text": ("task", {"retries": "2"}),
    "task with retries as None": ("task", {"retries": None}),
    "task with do_xcom_push as a number": ("task", {"do_xcom_push": 0}),
    "sensor with poke_interval as text": ("sensor", {"poke_interval": "60"}),
    "sensor with timeout as text": ("sensor", {"timeout": "60"}),
}
owner, arguments = VARIANTS[Variable.get("variant")]
with DAG("argument_types", **{"start_date": datetime(2026, 3, 1), **(arguments if owner == "dag" else {})}):
    if owner == "task":
        task(task_id="load", **arguments)(lambda: None)()
    elif owner == "sensor":
        PythonSensor(task_id="load", python_callable=lambda: True, **arguments)
    else:
        EmptyOperator(task_id="load", **(arguments if owner == "operator" else {}))

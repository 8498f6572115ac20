"""Airflow 2's import paths that still work."""

from airflow import DAG
from airflow.decorators import task, task_group
from airflow.exceptions import AirflowException, AirflowSkipException
from airflow.models import BaseOperator, Variable
from airflow.models.baseoperator import chain, cross_downstream
from airflow.models.param import Param
from airflow.operators.empty import EmptyOperator
from airflow.operators.python import BranchPythonOperator, PythonOperator, get_current_context
from airflow.sensors.base import BaseSensorOperator
from airflow.sensors.python import PythonSensor
from airflow.timetables.interval import CronDataIntervalTimetable
from airflow.utils import timezone
from airflow.utils.edgemodifier import Label
from airflow.utils.state import State, TaskInstanceState
from airflow.utils.task_group import TaskGroup
from airflow.utils.trigger_rule import TriggerRule
from airflow.utils.types import DagRunType


def skip():
    raise AirflowSkipException("nothing")


with DAG(
    "deprecated_imports",
    schedule=CronDataIntervalTimetable("@daily", "UTC"),
    start_date=timezone.datetime(2026, 3, 1),
    params={"n": Param(2)},
):

    @task_group
    def group():
        @task
        def facts():
            context = get_current_context()
            return [
                context["dag_run"].run_type == DagRunType.SCHEDULED,
                State.SUCCESS == TaskInstanceState.SUCCESS,
                issubclass(BaseSensorOperator, BaseOperator),
                issubclass(AirflowSkipException, AirflowException),
                Variable.get("missing", default_var="unset"),
            ]

        facts()

    with TaskGroup("ends"):
        end = EmptyOperator(task_id="end", trigger_rule=TriggerRule.NONE_FAILED)
    pick = BranchPythonOperator(task_id="pick", python_callable=lambda: "skip")
    chain(group(), PythonSensor(task_id="ready", python_callable=lambda: True), Label("go"), pick)
    cross_downstream([pick], [PythonOperator(task_id="skip", python_callable=skip), end])

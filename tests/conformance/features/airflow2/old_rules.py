"""A branch and a join under the old names of the trigger rules."""

from datetime import datetime

from airflow import DAG
from airflow.operators.dummy import DummyOperator
from airflow.operators.python_operator import BranchPythonOperator, ShortCircuitOperator
from airflow.utils.helpers import chain
from airflow.utils.trigger_rule import TriggerRule

SCENARIOS = {"scheduled": {"airflow2": True}, "manual": {"airflow2": True, "logical_date": "2026-03-10T14:30:00+00:00"}}


def choose(**kwargs):
    return "full" if kwargs["execution_date"].weekday() == 6 else "changes"


with DAG("old_rules", start_date=datetime(2026, 3, 1), schedule_interval="@daily", orientation="TB"):
    branch = BranchPythonOperator(task_id="branch", python_callable=choose, provide_context=True)
    join = DummyOperator(task_id="join", trigger_rule="none_failed_or_skipped")
    gate = ShortCircuitOperator(task_id="gate", python_callable=lambda dag_run: not dag_run.external_trigger)
    chain(branch, [DummyOperator(task_id="full"), DummyOperator(task_id="changes")], join, gate)
    gate >> DummyOperator(task_id="mail", trigger_rule=TriggerRule.NONE_FAILED_OR_SKIPPED)
    join >> DummyOperator(task_id="whatever", trigger_rule="dummy")

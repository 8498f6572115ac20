"""A last task that reads the other tasks' states from the metadata database."""

from datetime import datetime

from airflow import DAG, AirflowException
from airflow.operators.dummy import DummyOperator
from airflow.operators.python import PythonOperator
from airflow.utils.state import State
from airflow.utils.trigger_rule import TriggerRule

SCENARIOS = {"scheduled": {"airflow2": True}}


def final_status(**kwargs):
    for ti in sorted(kwargs["dag_run"].get_task_instances(), key=lambda ti: ti.task_id):
        print(ti.task_id, ti.current_state(), ti.try_number)
    failed = [ti.task_id for ti in kwargs["dag_run"].get_task_instances(state=State.FAILED)]
    print(failed, kwargs["ti"].get_dagrun().get_task_instance("publish").state == State.UPSTREAM_FAILED)
    raise AirflowException(f"{failed} failed")


def summary(dag_run, **_):
    ti = dag_run.get_task_instance("extract")
    print(ti.start_date <= ti.end_date, ti.duration >= 0, ti.max_tries, ti.operator, ti.pool)
    print(dag_run.get_previous_dagrun(dag_run))


with DAG("final_status", start_date=datetime(2026, 3, 1), schedule_interval="@daily", catchup=True) as dag:
    extract = PythonOperator(task_id="extract", python_callable=lambda: 1)
    load = PythonOperator(task_id="load", python_callable=lambda: 1 / 0)
    status = PythonOperator(task_id="status", python_callable=final_status, trigger_rule=TriggerRule.ALL_DONE)
    extract >> load >> DummyOperator(task_id="publish") >> status
    status >> PythonOperator(task_id="summary", python_callable=summary, trigger_rule="all_done")

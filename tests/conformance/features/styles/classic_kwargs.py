"""Airflow 2 habits that still run: dag=, **kwargs, and xcom_pull everywhere."""

import textwrap
from datetime import datetime, timedelta

import airflow
from airflow.models.dag import DAG
from airflow.providers.standard.operators import empty, python

default_args = {
    "owner": "airflow",
    "depends_on_past": False,
    "start_date": datetime(2026, 1, 1),
    "retries": 1,
    "retry_delay": timedelta(minutes=5),
    "provide_context": True,
    "catchup": False,
}
dag = DAG("classic_kwargs", default_args=default_args, schedule="0 12 * * *", doc_md=textwrap.dedent("  Notes"))


def push(**kwargs):
    kwargs["ti"].xcom_push(key="model", value={"accuracy": 0.9})
    kwargs["task_instance"].log.info("pushed") if hasattr(kwargs["ti"], "log") else None
    return airflow.__version__


def choose(*args, **kwargs):
    accuracy = kwargs["ti"].xcom_pull(task_ids="push", key="model")["accuracy"]
    print(args, kwargs["dag_run"].conf, kwargs.get("execution_date"), kwargs["params"], kwargs["templates_dict"])
    print(kwargs["dag"].start_date, kwargs["task"].start_date, kwargs["dag"].timezone, kwargs["dag"].schedule)
    return ["accurate"] if accuracy > 0.8 else ["inaccurate"]


t1 = python.PythonOperator(task_id="push", python_callable=push, dag=dag)
t2 = python.BranchPythonOperator(task_id="choose", python_callable=choose, dag=dag)
t1.set_downstream(t2)
for name in ("accurate", "inaccurate"):
    t2.set_downstream(empty.EmptyOperator(task_id=name, dag=dag))


@dag.task
def bound_to_the_dag():
    return 1


t2 << bound_to_the_dag()

"""A file that began on Airflow 1.10, and was never tidied."""

from datetime import datetime, timedelta

from airflow import DAG
from airflow.operators.dummy_operator import DummyOperator
from airflow.operators.python_operator import PythonOperator

SCENARIOS = {"scheduled": {"airflow2": True}, "manual": {"airflow2": True, "logical_date": "2026-03-10T14:30:00+00:00"}}

default_args = {
    "owner": "data",
    "depends_on_past": False,
    "start_date": datetime(2026, 3, 1),
    "email": ["data@example.com"],
    "email_on_failure": False,
    "email_on_retry": False,
    "retries": 1,
    "retry_delay": timedelta(minutes=1),
    "provide_context": True,
}
dag = DAG("classic_etl", default_args=default_args, schedule_interval="0 5 * * *", concurrency=4, default_view="graph")


def extract(ds, **kwargs):
    kwargs["ti"].xcom_push(key="path", value=kwargs["execution_date"].strftime("raw/%Y/%m/%d.csv"))
    return {"day": ds, "rows": 3}


def transform(table, **context):
    ti = context["task_instance"]
    print(table, ti.xcom_pull(key="path"), ti.xcom_pull(task_ids="extract"), context["templates_dict"])
    return ti.xcom_pull()


def load(execution_date, prev_ds, next_ds, yesterday_ds, **_):
    return [
        execution_date.isoformat(),
        prev_ds,
        next_ds,
        yesterday_ds,
        execution_date.subtract(days=7).to_date_string(),
    ]


start = DummyOperator(task_id="start", dag=dag)
t1 = PythonOperator(task_id="extract", python_callable=extract, provide_context=True, dag=dag)
t2 = PythonOperator(
    task_id="transform",
    python_callable=transform,
    op_kwargs={"table": "sales_{{ ds_nodash }}"},
    templates_dict={"until": "{{ next_execution_date }}"},
    dag=dag,
)
t3 = PythonOperator(task_id="load", python_callable=load, task_concurrency=1, dag=dag)
t1.set_upstream(start)
t1 >> t2 >> t3

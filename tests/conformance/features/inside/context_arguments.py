"""How a callable's parameters are filled from the context."""

from datetime import datetime
from functools import partial

from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG, task


def by_name(ds, run_id, ti, params):
    return [ds, run_id, ti.task_id, params]


def mixed(table, limit, ds=None, **rest):
    return [table, limit, ds, "ti" in rest, "ds" in rest]


def clash(ds):
    return ds


def gone(execution_date):
    return str(execution_date)


def templated(templates_dict):
    return templates_dict


def keyword_only(*, ts, extra=3):
    return [ts, extra]


class Loader:
    def __call__(self, ds):
        return ds

    def load(self, ds_nodash):
        return ds_nodash


with DAG("context_arguments", schedule="@daily", start_date=datetime(2026, 3, 1), params={"region": "north"}):
    PythonOperator(task_id="by_name", python_callable=by_name)
    PythonOperator(task_id="mixed", python_callable=mixed, op_args=["sales"], op_kwargs={"limit": 5})
    PythonOperator(task_id="positional_clash", python_callable=clash, op_args=["mine"])
    PythonOperator(task_id="keyword_wins", python_callable=clash, op_kwargs={"ds": "mine"})
    PythonOperator(task_id="gone", python_callable=gone)
    PythonOperator(task_id="templated", python_callable=templated, templates_dict={"day": "{{ ds }}"})
    PythonOperator(task_id="keyword_only", python_callable=keyword_only)
    PythonOperator(task_id="unused_kwarg", python_callable=clash, op_kwargs={"other": 1})
    PythonOperator(task_id="partial", python_callable=partial(mixed, "returns", 2))
    PythonOperator(task_id="object", python_callable=Loader())
    PythonOperator(task_id="method", python_callable=Loader().load)
    PythonOperator(task_id="builtin", python_callable=print, op_args=["hello"])
    PythonOperator(task_id="no_push", python_callable=lambda: 4, do_xcom_push=False)
    task(clash, task_id="decorated_positional")("mine")
    task(clash, task_id="decorated_keyword")(ds="mine")

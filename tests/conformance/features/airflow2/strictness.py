"""What Airflow 2 refuses or fails and Airflow 3 takes, and the other way round."""

from datetime import date, datetime, timedelta

from airflow import DAG
from airflow.decorators import task
from airflow.models import Variable
from airflow.operators.python import PythonOperator

SCENARIOS = {
    "plain argument after a context argument": {"airflow2": True, "variables": {"variant": "order"}},
    "mapped task with an SLA": {"airflow2": True, "variables": {"variant": "sla"}},
    "LocalExecutor": {"airflow2": True, "variables": {"variant": "local"}},
    "what loads": {"airflow2": True, "variables": {"variant": "loads"}},
}


@task
def double(n, ds=None):
    return n * 2


def loads():
    double.override(task_id="sequential", executor="SequentialExecutor")(1)
    double.override(task_id="unknown_default", default_args={"conn_id": "shop"}).expand(n=[1])
    double.override(task_id="old_default", default_args={"provide_context": True, "retries": 1}).expand(n=[1])
    PythonOperator.partial(task_id="classic", python_callable=abs, default_args={"conn_id": "shop"}).expand(
        op_args=[[1]]
    )
    task(lambda params: str(params["day"]), task_id="dated_param")()


with DAG("strictness", start_date=datetime(2026, 3, 1), params={"day": date(2026, 3, 1)}):
    {
        "order": lambda: task(lambda ds, table: table, task_id="load")(table="sales"),
        "sla": lambda: double.override(sla=timedelta(hours=1)).expand(n=[1]),
        "local": lambda: double.override(executor="LocalExecutor")(1),
        "loads": loads,
    }[Variable.get("variant")]()

"""as_teardown, nested scopes and setups in groups."""

from datetime import datetime

from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG, TaskGroup

SCENARIOS = {
    "all well": {},
    "inner work fails": {"fail": ["stage.copy"]},
    "inner teardown fails": {"fail": ["stage.drop"]},
    "outer setup fails": {"fail": ["connect"]},
    "cleared work": {"steps": [{"clear": ["stage.copy"]}]},
    "cleared with downstream": {"steps": [{"clear": ["stage.copy"], "downstream": True}]},
}


def step(name):
    return PythonOperator(task_id=name, python_callable=lambda: name)


with DAG("classic", start_date=datetime(2026, 3, 1)):
    connect, disconnect = step("connect"), step("disconnect")
    with TaskGroup("stage") as stage:
        create = step("create")
        create >> step("copy") >> step("drop").as_teardown(setups=create)
    connect >> stage >> step("publish") >> disconnect.as_teardown(setups=connect)

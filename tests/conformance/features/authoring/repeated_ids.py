"""Calling one task many times, and overriding its options."""

from datetime import datetime

from airflow.sdk import TaskGroup, chain, dag, task


@task(retries=1)
def load(table="sales", task=None):
    return [table, task.retries]


@dag(dag_id="repeated.ids-1", start_date=datetime(2026, 3, 1))
def pipeline():
    chain(load(), load("returns"), load("stock"))
    load.override(task_id="load__7")()
    load()
    load.override(task_id="load_web", retries=4)("web")
    load.override(task_id="load_web")("app")
    load.override(retries=0).override(task_id="twice")()
    with TaskGroup("again"):
        load()
        load()
    print(load.function("direct", load.override(task_id="x")().operator), load.__name__)


pipeline()

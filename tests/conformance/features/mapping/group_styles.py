"""Mapped groups with kwargs, products, classic operators and a branch inside."""

from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG, task, task_group

with DAG("group_styles", start_date=datetime(2026, 3, 1)):

    @task
    def echo(value):
        return value

    @task_group
    def by_kwargs(table, limit=10):
        PythonOperator(task_id="classic", python_callable=lambda table: table, op_kwargs={"table": table})
        echo([table, limit])

    @task_group
    def product(a, b):
        echo({"a": a, "b": b})

    @task_group
    def choose(size):
        @task.branch
        def pick(size):
            return "choose.big" if size > 5 else "choose.small"

        (
            pick(size)
            >> [echo.override(task_id="big")(size), EmptyOperator(task_id="small")]
            >> echo.override(task_id="join", trigger_rule="none_failed_min_one_success")(size)
        )

    @task_group
    def gated(size):
        @task.short_circuit
        def any_rows(size):
            return size > 0

        any_rows(size) >> echo(size) >> echo.override(trigger_rule="all_done")(size)

    by_kwargs.expand_kwargs([{"table": "sales", "limit": 1}, {"table": "returns", "limit": 2}])
    product.expand(a=[1, 2], b=echo(["x", "y"])) >> EmptyOperator(task_id="end")
    choose.expand(size=[1, 9])
    gated.expand(size=[0, 3])
    product.override(group_id="none").expand(a=[], b=[1]) >> EmptyOperator(task_id="after_none")

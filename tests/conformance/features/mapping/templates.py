"""Which mapped values are read as templates."""

from datetime import datetime

from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG, task, task_group

with DAG("mapped_templates", schedule="@daily", start_date=datetime(2026, 3, 1)):

    @task
    def texts():
        return ["{{ ds }}"]

    @task
    def echo(value):
        return value

    @task_group
    def group(value):
        echo(value)

    made = texts()
    echo.override(task_id="from_a_result").expand(value=made)
    echo.override(task_id="kwargs_literal").expand_kwargs([{"value": "{{ ds }}"}])
    echo.override(task_id="kwargs_result").expand_kwargs(made.map(lambda text: {"value": [text]}))
    PythonOperator.partial(task_id="classic_result", python_callable=lambda text: text).expand(
        op_args=made.map(lambda text: [text])
    )
    PythonOperator.partial(task_id="classic_literal", python_callable=lambda text: text).expand(
        op_args=[["{{ ds }}"], [made]]
    )
    PythonOperator.partial(task_id="classic_kwargs", python_callable=lambda text: text).expand_kwargs(
        [{"op_args": ["{{ ds }}"]}, {"op_args": [made]}]
    )
    group.expand(value=["{{ ds }}"])

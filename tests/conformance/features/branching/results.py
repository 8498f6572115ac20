"""What branches and short circuits hand to the tasks below them."""

from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import BranchPythonOperator
from airflow.sdk import DAG, task

with DAG("results", start_date=datetime(2026, 3, 1)):

    @task.branch
    def pick():
        return "echo"

    @task.branch
    def last_in_line():
        return "echo"

    @task.short_circuit
    def gate(rows):
        return rows

    @task
    def echo(value):
        return value

    choice = pick()
    echo(choice)
    choice >> EmptyOperator(task_id="other")
    last_in_line()
    echo(gate([1, 2]))
    echo(gate([]))
    gate(0)
    BranchPythonOperator(task_id="silent", python_callable=lambda: "kept", do_xcom_push=False) >> [
        EmptyOperator(task_id="kept"),
        EmptyOperator(task_id="dropped"),
    ]

"""Operators that only stand in here, used for commands with no effect."""

from datetime import datetime

from airflow.providers.standard.operators.bash import BashOperator
from airflow.sdk import DAG, task

with DAG("stand_ins", schedule="@daily", start_date=datetime(2026, 3, 1), default_args={"do_xcom_push": False}):

    @task.bash
    def decorated(day):
        return f"test -n {day}"

    first = BashOperator(task_id="first", bash_command="true {{ ds }}", env={"A": "{{ run_id }}"})
    broken = BashOperator(task_id="bad_template", bash_command="true {{ nothing }}")
    script = BashOperator(task_id="missing_script", bash_command="run.sh")
    first >> decorated("{{ ds }}") >> [broken, script]
    BashOperator.partial(task_id="mapped").expand(bash_command=["true", "true 2"])

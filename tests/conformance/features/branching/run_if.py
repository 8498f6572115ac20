"""Conditions put on a task with run_if and skip_if."""

from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import dag, task


@dag(schedule="@daily", start_date=datetime(2026, 3, 1))
def run_if():
    @task.run_if(lambda context: context["logical_date"].weekday() == 6)
    @task
    def on_sundays():
        return "ran"

    @task.skip_if(lambda context: context["logical_date"].day == 1, skip_message="first of the month")
    @task(retries=2)
    def not_on_the_first():
        return "ran"

    @task.run_if(lambda context: print("outer") or True)
    @task.skip_if(lambda context: print("inner") or False)
    @task(pre_execute=lambda context: print("own"))
    def stacked():
        return "ran"

    @task.run_if(lambda context: context["ti"].map_index == 1)
    @task
    def some(n):
        return n

    @task.run_if(lambda context: context["nothing"])
    @task
    def bad_condition():
        return "ran"

    on_sundays() >> stacked()
    not_on_the_first() >> EmptyOperator(task_id="after")
    some.expand(n=[1, 2])
    bad_condition()


run_if()

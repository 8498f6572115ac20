"""What a decorated group returns decides what it wires."""

from datetime import datetime

from airflow.sdk import dag, task, task_group


@dag(start_date=datetime(2026, 3, 1))
def decorated_groups():
    @task
    def step(value=0):
        return value + 1

    @task_group
    def returns_nothing(value):
        """Two steps side by side."""
        step(value)
        step()

    @task_group(group_id="returns_last", default_args={"retries": 2})
    def returns_last(value):
        step()
        return step(step(value))

    @task_group()
    def returns_dict():
        return {"a": step(), "b": step()}

    @task_group
    def outer():
        return returns_last(1)

    first = step()
    first >> returns_nothing(5) >> step()
    first >> returns_last(first) >> step()
    returns_nothing(2)
    step(returns_dict()["b"])
    step(outer())
    returns_last.override(group_id="renamed", prefix_group_id=True)(3)


decorated_groups()

"""Several ways to open a scope, and the edges that each makes."""

from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, TaskGroup


def empty(name):
    return EmptyOperator(task_id=name)


with DAG("scopes", start_date=datetime(2026, 3, 1)):
    outside = empty("made_outside")
    with empty("t1").as_teardown(setups=empty("s1")) as scope:
        empty("a") >> empty("b")
        empty("c")
        scope.add_task(outside)
    with empty("s2").as_setup() >> empty("t2").as_teardown():
        with empty("s3").as_setup() >> empty("t3").as_teardown():
            empty("inner")
        empty("outer")
    with empty("t4").as_teardown(setups=[empty("s4"), empty("s5")], on_failure_fail_dagrun=True):
        with TaskGroup("group"):
            empty("x") >> empty("y")
    with empty("lone_setup").as_setup():
        empty("z")

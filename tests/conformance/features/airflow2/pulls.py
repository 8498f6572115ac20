"""`xcom_pull` as a query: with no task, with several, and over a mapped task."""

from datetime import datetime

from airflow.decorators import dag, task

SCENARIOS = {"scheduled": {"airflow2": True}}


@dag(start_date=datetime(2026, 3, 1), schedule_interval="@once")
def pulls():
    @task
    def first(ti=None):
        ti.xcom_push("rows", 1)
        return ("a", ("b", 1))

    @task
    def silent():
        pass

    @task
    def each(n):
        return n or None

    @task(trigger_rule="none_failed")
    def read(values, nothing, ti=None):
        print(ti.xcom_pull(key="rows"), ti.xcom_pull(key="missing"), ti.xcom_pull(task_ids="first"))
        print(list(ti.xcom_pull(task_ids=["first", "silent"])), ti.xcom_pull(task_ids="silent", default=0))
        print(list(ti.xcom_pull(task_ids="each")), ti.xcom_pull(task_ids="each", map_indexes=1))
        print(list(values), values, nothing, ti.xcom_pull(task_ids="each__1"))

    [first(), silent()] >> read(each.expand(n=[1, 2, 0]), each.expand(n=[0]))


pulls()

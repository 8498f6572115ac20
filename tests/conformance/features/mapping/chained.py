"""Mapped tasks over mapped tasks, with retries, skips and rules between them."""

from datetime import datetime, timedelta

from airflow.sdk import DAG, task, task_group
from airflow.sdk.exceptions import AirflowSkipException

with DAG("chained", start_date=datetime(2026, 3, 1)):

    @task
    def batches():
        return [[1, 2], [], [3]]

    @task(retries=1, retry_delay=timedelta(seconds=0))
    def total(batch, ti=None):
        if not batch:
            raise AirflowSkipException("empty")
        if ti.map_index == 2 and ti.try_number == 1:
            raise TimeoutError
        return {"sum": sum(batch)}

    @task(trigger_rule="none_failed")
    def double(row):
        return [row["sum"]] * 2

    @task(trigger_rule="none_failed")
    def flatten(lists):
        return [n for each in lists for n in each]

    @task_group
    def per_item(item):
        @task(multiple_outputs=True)
        def split(item):
            return {"half": item / 2, "whole": item}

        @task
        def use(half):
            return [half] if half > 1 else half

        return use(split(item)["half"])

    @task
    def last(value):
        return value

    totals = total.expand(batch=batches())
    doubled = double.expand(row=totals)
    last.override(task_id="over_a_group").expand(value=per_item.expand(item=flatten(doubled)))
    last.override(task_id="strict").expand(value=totals)
    last.override(task_id="zipped", trigger_rule="all_done").expand(value=totals.zip(doubled))
    last.override(task_id="mapped_over", trigger_rule="all_done").expand(value=totals.map(lambda row: row["sum"]))
    last.override(task_id="keys", trigger_rule="all_done")(totals["sum"])

"""What a task gets from a mapped parent with gaps in it."""

import json
from datetime import datetime

from airflow.sdk import DAG, task
from airflow.sdk.exceptions import AirflowSkipException

with DAG("reduce", start_date=datetime(2026, 3, 1)):

    @task(map_index_template="{{ task.op_kwargs['n'] }}")
    def work(n):
        if n == "fail":
            raise ValueError(n)
        if n == "skip":
            raise AirflowSkipException(n)
        return n

    @task(trigger_rule="all_done")
    def total(values):
        print(values is None or [isinstance(values, list), len(values), list(values), bool(values)])

    @task
    def indexes(values):
        print(values[0], values[-1], list(values[1:]), sum(values), max(values), 2 in values, sorted(values))

    @task
    def passes_on(values):
        return values

    @task
    def dumps(values):
        return json.dumps(values)

    for name, items in {
        "whole": [1, 2],
        "one": [1],
        "holes": [1, None, "skip", "fail", 5],
        "all_none": [None],
        "empty": [],
    }.items():
        results = work.override(task_id=name).expand(n=items)
        total.override(task_id=f"total_{name}")(results)
        work.override(task_id=f"again_{name}", trigger_rule="all_done").expand(n=results)
    numbers = work.expand(n=[3, 2, 1])
    indexes(numbers)
    passes_on(numbers)
    dumps(numbers)

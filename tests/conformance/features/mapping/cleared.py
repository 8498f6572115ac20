"""A list that grows or shrinks when its source runs again."""

from datetime import datetime

from airflow.sdk import DAG, task

SCENARIOS = {
    "grows": {"params": {"second": 3}, "steps": [{"clear": ["files"], "downstream": True}]},
    "shrinks": {"params": {"second": 1}, "steps": [{"clear": ["files"], "downstream": True}]},
    "empties": {"params": {"second": 0}, "steps": [{"clear": ["files"], "downstream": True}]},
    "one instance": {"steps": [{"clear": ["load[1]"]}]},
    "whole task": {"steps": [{"clear": ["load"]}]},
    "source mended": {
        "fail": ["files"],
        "steps": [{"suppose": {"fail": []}}, {"clear": ["files"], "downstream": True}],
    },
}
with DAG("cleared", start_date=datetime(2026, 3, 1), params={"second": 2}):

    @task
    def files(ti=None, params=None):
        return list(range(2 if ti.try_number == 1 else params["second"]))

    @task
    def load(file):
        return file

    @task
    def count(loaded):
        return len(loaded)

    count(load.expand(file=files()))

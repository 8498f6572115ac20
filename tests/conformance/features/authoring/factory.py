"""DAGs made in a loop, from configuration, with wrapped functions."""

from datetime import datetime
from functools import wraps

from airflow.sdk import dag, task

SCENARIOS = {"leeds": {"dag": "load_leeds"}, "york": {"dag": "load_york"}}
CONFIG = {"leeds": {"pull": [], "clean": ["pull"], "load": ["clean"]}, "york": {"pull": [], "load": ["pull"]}}


def timed(function):
    @wraps(function)
    def wrapper(*args, **kwargs):
        print("calling", function.__name__)
        return function(*args, **kwargs)

    return wrapper


def build(shop, steps):
    @dag(dag_id=f"load_{shop}", schedule="30 5 * * 1-5", start_date=datetime(2026, 3, 1))
    def generated():
        @task
        @timed
        def work(step, ds=None):
            return f"{shop} {step} {ds}"

        made = {name: work.override(task_id=name)(name) for name in steps}
        for name, needs in steps.items():
            [made[need] for need in needs] >> made[name]

    return generated()


for shop, steps in CONFIG.items():
    globals()[shop] = build(shop, steps)

"""Params from the DAG, a task, default_args and the run's conf."""

from datetime import datetime

from airflow.sdk import Param, dag, task

SCENARIOS = {
    "defaults": {},
    "conf wins": {
        "steps": [{"trigger": "2026-03-05T00:00:00+00:00", "conf": {"limit": 7, "region": "south", "extra": True}}]
    },
    "conf out of range": {"steps": [{"trigger": "2026-03-05T00:00:00+00:00", "conf": {"limit": 0}}]},
    "conf of the wrong type": {"params": {"limit": "ten"}},
    "conf outside the enum": {"params": {"region": "east"}},
}


@dag(
    start_date=datetime(2026, 3, 1),
    params={
        "limit": Param(10, type="integer", minimum=1, title="Limit"),
        "region": Param("north", enum=["north", "south"]),
        "note": Param(None, type=["null", "string"]),
        "tables": ["a", "b"],
    },
    default_args={"params": {"source": "till"}},
)
def params_everywhere(currency: str = "GBP"):
    @task
    def show(params=None):
        return dict(params)

    @task(params={"limit": 3, "own": 1})
    def own(params=None, dag_run=None):
        return [params["limit"], params["own"], params.get("missing"), dag_run.conf]

    @task
    def argument(currency, limit):
        return [currency, limit]

    show() >> own() >> argument(currency, "{{ params.limit }}")


params_everywhere()

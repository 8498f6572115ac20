"""Setup and teardown around a block of work."""

from datetime import datetime

from airflow.sdk import dag, setup, task, teardown

SCENARIOS = {
    "all well": {},
    "work fails": {"fail": ["load"]},
    "setup fails": {"fail": ["create_cluster"]},
    "teardown fails": {"fail": ["delete_cluster"]},
    "setup skips": {"skip": ["create_cluster"]},
}


@dag(start_date=datetime(2026, 3, 1))
def context_managers():
    @setup
    def create_cluster():
        return "cluster-7"

    @teardown
    def delete_cluster(name):
        print("deleting", name)

    @task
    def load():
        pass

    @task
    def check():
        pass

    with delete_cluster(create_cluster()):
        load() >> check()


context_managers()

"""Each try imports the file again, so its top level sees a Variable that an earlier task has set."""

from airflow.sdk import DAG, Variable, task

REGION = Variable.get("region", "none yet")

with DAG("top_level_variable"):

    @task
    def move():
        Variable.set("region", "north")
        return REGION

    @task
    def report():
        return REGION

    move() >> report()

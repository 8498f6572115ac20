from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, TaskGroup, task

with DAG("weekly_load") as dag:

    @task.branch
    def choose(logical_date):
        is_sunday = logical_date.weekday() == 6
        return "full.copy" if is_sunday else "merge_changes"

    with TaskGroup("full") as full:
        EmptyOperator(task_id="copy") >> EmptyOperator(task_id="swap")
    merge = EmptyOperator(task_id="merge_changes")
    publish = EmptyOperator(task_id="publish", trigger_rule="none_failed")

    choose() >> [full, merge] >> publish

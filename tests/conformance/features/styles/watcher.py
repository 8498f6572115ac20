"""The watcher pattern, with tasks collected from the DAG."""

from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, TaskInstanceState, TriggerRule, task
from airflow.sdk.exceptions import AirflowException


@task(trigger_rule=TriggerRule.ONE_FAILED, retries=0)
def watcher():
    raise AirflowException("A task above failed.")


with DAG(dag_id="watcher", schedule="@once", start_date=datetime(2026, 3, 1), catchup=False) as dag:

    @task
    def load(**context):
        task_instance = context["ti"]
        print(
            task_instance.state == TaskInstanceState.RUNNING,
            context["task"].get_direct_relative_ids(upstream=False) >= {"tidy"},
        )
        print(
            context["dag"].get_task("tidy").trigger_rule.value,
            context["dag"].task_ids,
            context["dag_run"].run_id,
            context["task"].upstream_list,
        )
        print(
            f"{context['dag_run'].run_type}",
            f"{task_instance.state}",
            context["params"].get("x", 1),
        )
        raise FileNotFoundError("sales.csv")

    load() >> EmptyOperator(task_id="tidy", trigger_rule="all_done")
    list(dag.tasks) >> watcher()

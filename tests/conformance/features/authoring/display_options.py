"""Options that change only how things look."""

from datetime import timedelta

import pendulum
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, Asset, WeightRule, task

with DAG(
    dag_id="display_options",
    description="Nightly",
    doc_md=__doc__,
    dag_display_name="Nightly sales",
    tags={"sales"},
    owner_links={"data": "https://example.com"},
    is_paused_upon_creation=False,
    auto_register=True,
    max_consecutive_failed_dag_runs=0,
    template_searchpath=["/opt/sql"],
    schedule=timedelta(hours=6),
    catchup=False,
    default_args={
        "owner": "data",
        "start_date": pendulum.datetime(2026, 3, 1),
        "email": ["data@example.com"],
        "email_on_failure": False,
        "email_on_retry": False,
        "depends_on_past": False,
        "retry_delay": 30,
        "queue": "default",
        "sla": timedelta(hours=1),
    },
) as dag:

    @task(
        task_display_name="Pull",
        doc_md="Pulls.",
        executor_config={},
        priority_weight=3,
        weight_rule=WeightRule.ABSOLUTE,
        show_return_value_in_logs=False,
        outlets=[Asset("sales")],
        inlets=[Asset("s3://till/day")],
        run_as_user=None,
    )
    def pull(task=None):
        return task.retry_delay.total_seconds()

    @task.python
    def other():
        pass

    end = EmptyOperator(task_id="end", doc="Marks the end.")
    end.doc_md = "Done."
    end.ui_color = "#fff"
    dag.doc_md = "Changed later."
    pull() >> other() >> end
if __name__ == "__main__":
    dag.test()

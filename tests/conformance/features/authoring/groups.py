"""Nested, decorated and unprefixed groups, and the edges that wiring them makes."""

from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG, TaskGroup

SCENARIOS = {"first run": {}, "on Airflow 2": {"airflow2": True}}

with DAG("groups", start_date=datetime(2026, 3, 1), default_args={"retries": 1}) as dag:
    start = EmptyOperator(task_id="start")
    with TaskGroup("extract", tooltip="Pull", ui_color="#eee") as extract:
        with TaskGroup("shop", default_args={"retries": 3}) as shop:
            tills = PythonOperator(task_id="tills", python_callable=lambda task: task.retries)
            tills >> EmptyOperator(task_id="check")
        web = PythonOperator(task_id="web", python_callable=lambda task: [task.retries, task.task_group.group_id])
    with TaskGroup("hidden", prefix_group_id=False) as hidden:
        with TaskGroup("inner"):
            EmptyOperator(task_id="deep")
        EmptyOperator(task_id="flat")
    with TaskGroup("vacant") as vacant:
        pass
    by_hand = TaskGroup("by_hand")
    EmptyOperator(task_id="member", task_group=by_hand)
    EmptyOperator(task_id="member", task_group=TaskGroup("child", parent_group=by_hand))
    end = EmptyOperator(task_id="end")
    start >> extract >> hidden >> vacant >> by_hand >> end
    late = EmptyOperator(task_id="late", task_group=extract)
    shop >> EmptyOperator(task_id="audit")
    end << [shop, web]

"""Branches that choose groups, and branches inside them."""

from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import dag, task, task_group


@dag(start_date=datetime(2026, 3, 1))
def inside_groups():
    @task_group
    def load(table):
        @task.branch
        def how(ti=None):
            prefix = ti.task_id.rsplit(".", 1)[0]
            return f"{prefix}.full" if table == "sales" else "full"

        (
            how()
            >> [EmptyOperator(task_id="full"), EmptyOperator(task_id="delta")]
            >> EmptyOperator(task_id="done", trigger_rule="none_failed_min_one_success")
        )

    @task.branch
    def which():
        return ["sales", "returns"]

    (
        which()
        >> [load.override(group_id=table)(table) for table in ("sales", "returns", "stock")]
        >> EmptyOperator(task_id="end", trigger_rule="all_done")
    )


inside_groups()

"""A @dag function with arguments, called more than once."""

from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import Param, dag, task

SCENARIOS = {
    "defaults": {"dag": "dag_arguments"},
    "conf": {"dag": "dag_arguments", "params": {"tables": ["a", "b"], "limit": 1}},
}


@dag(
    start_date=datetime(2026, 3, 1),
    render_template_as_native_obj=True,
    params={
        "day": Param("2026-03-01", type="string", format="date"),
        "mode": Param("full", enum=["full", "delta"], values_display={"full": "All"}, section="Load"),
        "tables": Param(["sales"], type="array", items={"type": "string"}),
    },
)
def dag_arguments(limit: int = 10):
    @task
    def tables(params: dict):
        return params["tables"]

    @task
    def load(table, limit, day):
        return [table, limit, day]

    @task.branch
    def mode(**context):
        return context["params"]["mode"]

    @task.short_circuit(ignore_downstream_trigger_rules=False)
    def many(limit):
        return limit > 5

    load.partial(limit=limit, day="{{ params.day }}").expand(table=tables())
    mode() >> [EmptyOperator(task_id="full"), EmptyOperator(task_id="delta")]
    many(limit) >> EmptyOperator(task_id="a") >> EmptyOperator(task_id="b", trigger_rule="all_done")


dag_arguments()

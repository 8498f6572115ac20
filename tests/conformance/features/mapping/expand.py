"""partial, expand and expand_kwargs over literals and results."""

from datetime import datetime

from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import dag, task


@dag(start_date=datetime(2026, 3, 1), schedule="@daily")
def expand():
    @task
    def shops():
        return ["leeds", "york"]

    @task
    def prices():
        return {"tea": 4, "mug": 9}

    @task
    def jobs():
        return [{"a": 1, "b": 2}, {"a": 3}]

    @task
    def pair(a, b="none", ti=None):
        return f"{ti.map_index}: {a} {b}"

    pair.override(task_id="product").expand(a=shops(), b=[1, 2])
    pair.override(task_id="partial").partial(b="{{ ds }}").expand(a=["{{ ds }}"])
    pair.override(task_id="dict_result").expand(a=prices())
    pair.override(task_id="dict_literal").expand(a={"x": 1})
    pair.override(task_id="tuple_literal").expand(a=(1, 2))
    pair.override(task_id="kwargs_result").expand_kwargs(jobs())
    pair.override(task_id="kwargs_literal").expand_kwargs([{"a": 1}, {"a": shops(), "b": 2}])
    pair.override(task_id="results_in_list").expand(a=[shops(), "hull"])
    pair.override(task_id="partial_result").partial(b=prices()).expand(a=[1])
    pair.override(task_id="kwargs_clash").partial(a=0).expand_kwargs(jobs())
    pair.override(task_id="kwargs_lenient").partial(a=0).expand_kwargs(jobs(), strict=False)
    PythonOperator.partial(task_id="classic", python_callable=lambda n, unit="kg": f"{n}{unit}", retries=1).expand(
        op_kwargs=[{"n": 1}, {"n": 2, "unit": "g"}]
    )
    PythonOperator.partial(task_id="classic_kwargs", python_callable=lambda text: text.upper()).expand_kwargs(
        [{"op_args": ["a"]}, {"op_args": ["b"]}]
    )


expand()

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import DAG, BaseOperator


class MinRowsOperator(BaseOperator):
    pass


with DAG("check_tables"):
    MinRowsOperator(task_id="check_orders", table="orders", day="{{ ds }}", min_rows=2)
    MinRowsOperator(
        task_id="check_returns",
        table="returns",
        day="{{ macros.ds_add(ds, -1) }}",
        retries=1,
    )

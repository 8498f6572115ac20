from airflow.providers.common.sql.operators.sql import SQLExecuteQueryOperator
from airflow.sdk import DAG

FIRST_DAY = "{{ macros.ds_add(ds, -(var.value.get('keep_days', 30) | int)) }}"

with DAG("purge_visits"):
    SQLExecuteQueryOperator(
        task_id="purge",
        conn_id="sqlite_default",
        sql="DELETE FROM visits WHERE day < ?",
        parameters=[FIRST_DAY],
    )

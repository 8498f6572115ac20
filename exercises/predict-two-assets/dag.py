from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, Asset

orders, returns = Asset("orders"), Asset("returns")

with DAG("load_orders"):
    EmptyOperator(task_id="save", outlets=[orders])

with DAG("load_returns"):
    EmptyOperator(task_id="save", outlets=[returns])

with DAG("net_sales", schedule=[orders, returns]):
    EmptyOperator(task_id="build")

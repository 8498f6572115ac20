from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, Asset

orders = Asset("orders")

with DAG("load_orders", schedule="@daily", start_date=datetime(2026, 3, 1)):
    EmptyOperator(task_id="pull") >> EmptyOperator(task_id="save", outlets=[orders])

with DAG("report", schedule=[orders]):
    EmptyOperator(task_id="build") >> EmptyOperator(task_id="send")

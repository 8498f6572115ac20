from datetime import datetime, timedelta

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.sensors.external_task import ExternalTaskSensor
from airflow.sdk import DAG

START = datetime(2026, 3, 1)

with DAG("load_orders", schedule="0 2 * * *", start_date=START):
    EmptyOperator(task_id="save")

with DAG("load_returns", schedule="0 3 * * *", start_date=START):
    EmptyOperator(task_id="save")

with DAG("sales_report", schedule="0 3 * * *", start_date=START):
    send = EmptyOperator(task_id="send")
    for source in ["orders", "returns"]:
        send << ExternalTaskSensor(
            task_id=f"wait_for_{source}",
            external_dag_id=f"load_{source}",
            external_task_id="save",
            poke_interval=timedelta(minutes=10),
            timeout=timedelta(hours=2),
        )

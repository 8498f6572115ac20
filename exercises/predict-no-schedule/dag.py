from datetime import datetime

from airflow import DAG
from airflow.operators.python import PythonOperator


def count_stock(ds):
    print("Counting the stock of", ds)


with DAG("stock_count", start_date=datetime(2026, 3, 1)):
    PythonOperator(task_id="count_stock", python_callable=count_stock)

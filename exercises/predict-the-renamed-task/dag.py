from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG


def pull_sales():
    return 245


def send_report(ti):
    revenue = ti.xcom_pull(task_ids="get_sales")
    print(f"Revenue: {revenue}")


with DAG("sales_report"):
    pull = PythonOperator(task_id="pull_sales", python_callable=pull_sales)
    send = PythonOperator(task_id="send_report", python_callable=send_report)
    pull >> send

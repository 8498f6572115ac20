import sys
from datetime import datetime

from airflow import DAG
from airflow.operators.dummy import DummyOperator
from airflow.operators.python import PythonOperator
from airflow.providers.sqlite.hooks.sqlite import SqliteHook

TOTAL = "SELECT sum(amount) FROM orders WHERE day >= ? AND day < ?"
WRITE = """INSERT INTO payouts VALUES (?, ?)
           ON CONFLICT (day) DO UPDATE SET amount = excluded.amount"""


def add_up(ds, next_ds, ti):
    (total,) = SqliteHook().get_first(TOTAL, parameters=(ds, next_ds))
    ti.xcom_push(key="total", value=total)


def pay(execution_date, ti):
    total = ti.xcom_pull(key="total")
    if total is None:
        sys.exit(0)
    day = execution_date.strftime("%Y-%m-%d")
    SqliteHook().run(WRITE, parameters=(day, total))


with DAG(
    "payouts",
    schedule_interval="0 6 * * 1-5",
    start_date=datetime(2026, 3, 2),
):
    (
        PythonOperator(task_id="add_up", python_callable=add_up)
        >> PythonOperator(task_id="pay", python_callable=pay)
        >> DummyOperator(task_id="done")
    )

from datetime import datetime

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG, CronDataIntervalTimetable

TOTAL = "SELECT sum(amount) FROM orders WHERE day >= ? AND day < ?"
WRITE = """INSERT INTO payouts VALUES (?, ?)
           ON CONFLICT (day) DO UPDATE SET amount = excluded.amount"""


def add_up(ds, data_interval_end, ti):
    until = data_interval_end.strftime("%Y-%m-%d")
    (total,) = SqliteHook().get_first(TOTAL, parameters=(ds, until))
    ti.xcom_push(key="total", value=total)


def pay(logical_date, ti):
    total = ti.xcom_pull(task_ids="add_up", key="total")
    if total is None:
        return
    day = logical_date.strftime("%Y-%m-%d")
    SqliteHook().run(WRITE, parameters=(day, total))


with DAG(
    "payouts",
    schedule=CronDataIntervalTimetable("0 6 * * 1-5", timezone="UTC"),
    start_date=datetime(2026, 3, 2),
    catchup=True,
):
    (
        PythonOperator(task_id="add_up", python_callable=add_up)
        >> PythonOperator(task_id="pay", python_callable=pay)
        >> EmptyOperator(task_id="done")
    )

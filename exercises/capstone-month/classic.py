from datetime import timedelta

import pendulum
from airflow.providers.common.sql.operators.sql import SQLCheckOperator, SQLExecuteQueryOperator
from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import BranchPythonOperator, PythonOperator
from airflow.providers.standard.sensors.python import PythonSensor
from airflow.sdk import DAG, Asset, CronDataIntervalTimetable

DAY = "{{ data_interval_start.in_timezone('Europe/Berlin').strftime('%Y-%m-%d') }}"
published = Asset("shop/published")


def sql(task_id, *statements):
    return SQLExecuteQueryOperator(task_id=task_id, conn_id="sqlite_default", sql=list(statements))


def load(table, key):
    return sql(
        f"load_{table}",
        f"DELETE FROM {table} WHERE day = '{DAY}'",
        f"INSERT INTO {table} SELECT '{DAY}', {key}, MAX(amount) FROM raw_{table} "
        "WHERE created_at >= datetime('{{ data_interval_start }}') "
        "AND created_at < datetime('{{ data_interval_end }}') GROUP BY 2",
    )


def count(table, day):
    return SqliteHook().get_first(f"SELECT COUNT(*) FROM {table} WHERE day = ?", [day])[0]


def total(table):
    return f"(SELECT COALESCE(SUM(amount), 0) FROM {table} WHERE day = '{DAY}')"


def choose(day):
    return "sum_revenue" if count("orders", day) + count("refunds", day) else "mark_closed"


def announce(day, **context):
    context["outlet_events"][published].extra["date"] = day
    print(f"Published {day}")


def days(**context):
    return sorted({event.extra["date"] for event in context["triggering_asset_events"][published]})


with DAG(
    "shop_load",
    schedule=CronDataIntervalTimetable("@daily", timezone="Europe/Berlin"),
    start_date=pendulum.datetime(2026, 3, 1, tz="Europe/Berlin"),
    catchup=False,
    default_args={"retries": 5, "retry_delay": timedelta(minutes=15)},
):
    wait = PythonSensor(
        task_id="wait_for_export",
        python_callable=count,
        op_args=["exports", DAY],
        mode="reschedule",
        poke_interval=20 * 60,
        timeout=6 * 3600,
    )
    check = SQLCheckOperator(
        task_id="check_orders",
        conn_id="sqlite_default",
        sql=f"SELECT COUNT(*) = 0 FROM orders WHERE day = '{DAY}' AND amount < 1",
        retries=0,
    )
    branch = BranchPythonOperator(task_id="choose_path", python_callable=choose, op_args=[DAY])
    forget = f"DELETE FROM daily_revenue WHERE day = '{DAY}'"
    save = f"INSERT INTO daily_revenue SELECT '{DAY}', "
    paths = [
        sql("sum_revenue", forget, f"{save} 'open', {total('orders')} - {total('refunds')}"),
        sql("mark_closed", forget, f"{save} 'closed', 0"),
    ]
    publish = PythonOperator(
        task_id="publish", python_callable=announce, op_args=[DAY], trigger_rule="none_failed", outlets=[published]
    )
    alert = PythonOperator(
        task_id="alert",
        python_callable=lambda day: print(f"No revenue for {day}"),
        op_args=[DAY],
        trigger_rule="one_failed",
    )
    wait >> [load("orders", "order_id"), load("refunds", "refund_id")] >> check >> branch >> paths >> publish
    publish >> [alert, EmptyOperator(task_id="done")]

with DAG("shop_report", schedule=published):
    in_days = "day IN ('{{ ti.xcom_pull(task_ids='find_days') | join(\"', '\") }}')"
    find = PythonOperator(task_id="find_days", python_callable=days)
    write = sql(
        "write_report",
        f"DELETE FROM reports WHERE {in_days}",
        "INSERT INTO reports SELECT day, COUNT(order_id), revenue "
        f"FROM daily_revenue LEFT JOIN orders USING (day) WHERE {in_days} GROUP BY day",
    )
    update = sql(
        "update_month",
        "DELETE FROM month_to_date",
        "INSERT INTO month_to_date SELECT a.day, SUM(b.revenue) FROM daily_revenue a JOIN daily_revenue b "
        "ON b.day BETWEEN date(a.day, 'start of month') AND a.day GROUP BY a.day",
    )
    find >> write >> update

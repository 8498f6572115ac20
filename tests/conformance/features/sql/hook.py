"""Reading and writing through SqliteHook."""

from contextlib import closing
from datetime import datetime

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import BaseHook, chain, dag, task

SCENARIOS = {"once": {"warehouse": "CREATE TABLE sales (id INTEGER PRIMARY KEY, amount INTEGER)"}}


@dag(schedule="@daily", start_date=datetime(2026, 3, 1), default_args={"trigger_rule": "all_done"})
def hook():
    @task
    def write():
        hook = SqliteHook(sqlite_conn_id="warehouse")
        print(hook.run("INSERT INTO sales VALUES (?, ?)", parameters=(1, 10)))
        hook.insert_rows("sales", [(2, 20), (3, None)], target_fields=["id", "amount"])
        hook.insert_rows("sales", [(2, 25)], replace=True)

    @task
    def read():
        hook = BaseHook.get_hook("warehouse")
        print(hook.get_records("SELECT * FROM sales"), hook.get_first("SELECT max(amount) FROM sales"))
        print(
            hook.get_first("SELECT 1 WHERE 0"),
            hook.get_records("SELECT 1 WHERE 0"),
            hook.get_records(["SELECT 1", "SELECT 2"]),
        )
        print(hook.run("SELECT 1"), hook.run("SELECT 1", handler=lambda cursor: cursor.fetchall()))
        return hook.get_records("SELECT id FROM sales WHERE id < :n", {"n": 3})

    @task
    def forgets_to_commit():
        connection = SqliteHook().get_conn()
        connection.execute("INSERT INTO sales VALUES (4, 40)")
        connection.close()

    @task
    def commits():
        with closing(SqliteHook("warehouse").get_conn()) as connection:
            cursor = connection.cursor()
            cursor.executemany("INSERT INTO sales VALUES (?, ?)", [(5, 50), (6, 60)])
            print(cursor.rowcount)
            connection.commit()

    @task
    def rolls_back():
        with SqliteHook().get_conn() as connection:
            connection.execute("DELETE FROM sales")
            raise ValueError("midway")

    @task
    def duplicate_key():
        SqliteHook().insert_rows("sales", [(7, 70), (1, 0)])

    @task
    def odd_values(logical_date=None):
        SqliteHook().insert_rows("sales", [(8, logical_date), (9, 1.5), (10, True)])

    chain(write(), read(), forgets_to_commit(), commits(), rolls_back(), duplicate_key(), odd_values())


hook()

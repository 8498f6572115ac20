from datetime import datetime

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import dag, task


@dag(schedule="0 23 * * *", start_date=datetime(2026, 3, 1), catchup=False)
def load_sales():
    @task.branch
    def any_vouchers(ds):
        sql = "SELECT MAX(voucher) FROM till WHERE day = ?"
        (found,) = SqliteHook().get_first(sql, parameters=[ds])
        return "load_discounted" if found else "load"

    @task
    def load(ds):
        SqliteHook().run(
            """INSERT INTO sales SELECT id, price FROM till WHERE day = ?
               ON CONFLICT (id) DO UPDATE SET paid = excluded.paid""",
            parameters=[ds],
        )

    @task
    def load_discounted(ds):
        SqliteHook().run(
            """INSERT INTO sales SELECT id, price - 5 FROM till WHERE day = ?
               ON CONFLICT (id) DO UPDATE SET paid = excluded.paid""",
            parameters=[ds],
        )

    any_vouchers() >> [load(), load_discounted()]


load_sales()

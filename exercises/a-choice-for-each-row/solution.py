from datetime import datetime

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import dag, task


@dag(schedule="0 23 * * *", start_date=datetime(2026, 3, 1), catchup=False)
def load_sales():
    @task
    def load(ds):
        sql = """
            INSERT INTO sales
            SELECT id, CASE WHEN voucher = 1 THEN price - 5 ELSE price END
            FROM till WHERE day = ?
            ON CONFLICT (id) DO UPDATE SET paid = excluded.paid
        """
        SqliteHook().run(sql, parameters=[ds])

    load()


load_sales()

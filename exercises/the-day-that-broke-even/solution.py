from datetime import datetime

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import dag, task


@dag(schedule="0 23 * * *", start_date=datetime(2026, 3, 1), catchup=False)
def post_ledger():
    @task.short_circuit
    def day_total(ds):
        sql = "SELECT SUM(amount) FROM till WHERE day = ?"
        (total,) = SqliteHook().get_first(sql, parameters=[ds])
        return total is not None

    @task
    def post_takings(ds):
        sql = """
            INSERT INTO ledger
            SELECT day, SUM(amount) FROM till WHERE day = ? GROUP BY day
            ON CONFLICT (day) DO UPDATE SET total = excluded.total
        """
        SqliteHook().run(sql, parameters=[ds])

    day_total() >> post_takings()


post_ledger()

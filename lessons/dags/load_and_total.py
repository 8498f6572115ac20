from datetime import datetime

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import dag, task


@dag(schedule="0 23 * * *", start_date=datetime(2026, 3, 1), catchup=False)
def load_sales():
    @task
    def load(ds):
        delete = "DELETE FROM sales WHERE day = ?"
        insert = "INSERT INTO sales SELECT * FROM till WHERE day = ?"
        SqliteHook().run([delete, insert], parameters=[ds])

    @task
    def add_up(ds):
        sql = "SELECT SUM(amount) FROM sales WHERE day = ?"
        return SqliteHook().get_first(sql, parameters=[ds])[0]

    @task
    def publish(total, ds):
        sql = """
            INSERT INTO report VALUES (?, ?)
            ON CONFLICT (day) DO UPDATE SET total = excluded.total
        """
        SqliteHook().run(sql, parameters=[ds, total])

    total = add_up()
    load() >> total
    publish(total)


load_sales()

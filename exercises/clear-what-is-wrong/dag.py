from datetime import datetime

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import dag, task


@dag(schedule="0 23 * * *", start_date=datetime(2026, 3, 1), catchup=False)
def dollar_report():
    @task
    def pull_sales(ds):
        sql = "SELECT SUM(amount) FROM till WHERE day = ?"
        return SqliteHook().get_first(sql, parameters=[ds])[0]

    @task
    def pull_rate(ds):
        sql = "SELECT rate FROM rates WHERE day = ?"
        return SqliteHook().get_first(sql, parameters=[ds])[0]

    @task
    def convert(total, rate):
        return round(total * rate)

    @task
    def publish(dollars, ds):
        sql = """INSERT INTO report VALUES (?, ?)
                 ON CONFLICT (day) DO UPDATE SET dollars = excluded.dollars"""
        SqliteHook().run(sql, parameters=[ds, dollars])

    publish(convert(pull_sales(), pull_rate()))


dollar_report()

from datetime import datetime, timedelta

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import CronDataIntervalTimetable, dag, task

FIND = "SELECT 1 FROM uploads WHERE kind = ? AND day = ?"
WAIT = {"poke_interval": timedelta(minutes=20), "timeout": timedelta(hours=2)}


@dag(
    schedule=CronDataIntervalTimetable("@daily", timezone="UTC"),
    start_date=datetime(2026, 3, 1),
)
def daily_report():
    @task.sensor(**WAIT)
    def wait_for_sales(ds):
        return bool(SqliteHook().get_first(FIND, ["sales", ds]))

    @task.sensor(**WAIT)
    def wait_for_returns(ds):
        return bool(SqliteHook().get_first(FIND, ["returns", ds]))

    @task
    def send_report(ds):
        print(f"Sent the report for {ds}")

    [wait_for_sales(), wait_for_returns()] >> send_report()


daily_report()

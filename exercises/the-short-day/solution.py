import pendulum
from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import CronDataIntervalTimetable, dag, task

TOTAL = """SELECT sum(amount) FROM orders
           WHERE ordered_at >= datetime(?) AND ordered_at < datetime(?)"""


@dag(
    schedule=CronDataIntervalTimetable("@daily", timezone="Europe/Berlin"),
    start_date=pendulum.datetime(2026, 3, 1, tz="Europe/Berlin"),
)
def berlin_sales():
    @task
    def total(**context):
        start = context["data_interval_start"]
        end = context["data_interval_end"]
        return SqliteHook().get_first(TOTAL, [str(start), str(end)])[0]

    total()


berlin_sales()

import pendulum
from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import dag, task

ZONE = "America/New_York"
SQL = "SELECT sum(amount) FROM orders WHERE ordered_at >= ? AND ordered_at < ?"


@dag(schedule="0 6 * * *", start_date=pendulum.datetime(2026, 1, 1, tz=ZONE))
def new_york_revenue():
    @task
    def revenue(logical_date):
        end = pendulum.instance(logical_date).in_timezone(ZONE).start_of("day")
        start = end.subtract(days=1)
        utc = [t.in_timezone("UTC").to_datetime_string() for t in (start, end)]
        return SqliteHook().get_first(SQL, parameters=utc)[0] or 0

    revenue()


new_york_revenue()

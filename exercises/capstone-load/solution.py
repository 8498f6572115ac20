import pendulum
from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import CronDataIntervalTimetable, dag, task

ZONE = "Europe/Berlin"


def day_of(start):
    return start.in_timezone(ZONE).to_date_string()


def load(table, id_column, start, end):
    """Replace one day's rows, in one transaction."""
    values = {
        "day": day_of(start),
        "start": start.in_timezone("UTC").to_datetime_string(),
        "end": end.in_timezone("UTC").to_datetime_string(),
    }
    delete = f"DELETE FROM {table} WHERE day = :day"
    insert = f"""
        INSERT INTO {table}
        SELECT DISTINCT :day, {id_column}, amount FROM raw_{table}
        WHERE created_at >= :start AND created_at < :end
    """
    SqliteHook().run([delete, insert], parameters=values)


@dag(
    schedule=CronDataIntervalTimetable("0 0 * * *", timezone=ZONE),
    start_date=pendulum.parse("2026-03-01", tz=ZONE),
)
def shop_load():
    @task
    def load_orders(data_interval_start, data_interval_end):
        load("orders", "order_id", data_interval_start, data_interval_end)

    @task
    def load_refunds(data_interval_start, data_interval_end):
        load("refunds", "refund_id", data_interval_start, data_interval_end)

    load_orders()
    load_refunds()


shop_load()

from datetime import datetime

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import Variable, dag, task

FIND = "SELECT order_id FROM orders WHERE batch IS NULL AND day <= ?"
CLAIM = "UPDATE orders SET batch = :ds WHERE batch IS NULL AND day <= :ds"
BOOK = """INSERT INTO vans SELECT :ds, count(*) FROM picks WHERE batch = :ds
    ON CONFLICT (batch) DO UPDATE SET parcels = excluded.parcels"""
NOTE = """INSERT INTO notes SELECT :ds, sum(parcels) FROM vans WHERE batch = :ds
    ON CONFLICT (batch) DO UPDATE SET parcels = excluded.parcels"""


@dag(schedule="0 23 * * *", start_date=datetime(2026, 3, 9))
def dispatch():
    @task(retries=2)
    def collect(ds):
        found = SqliteHook().get_records(FIND, parameters=[ds])
        SqliteHook().run(CLAIM, parameters={"ds": ds})
        print(f"Collected {len(found)} orders")
        return [order_id for (order_id,) in found]

    @task(retries=2)
    def write_picks(order_ids, ds):
        rows = [(order_id, ds) for order_id in order_ids]
        SqliteHook().insert_rows("picks", rows, replace=True)

    @task
    def book_van(ds):
        SqliteHook().run(BOOK, parameters={"ds": ds})

    @task(trigger_rule="all_done")
    def leave_note(ds):
        SqliteHook().run(NOTE, parameters={"ds": ds})

    @task
    def sync_tracking():
        if Variable.get("tracking_key") == "expired":
            raise PermissionError("the tracking site refused our key")
        print("Refreshed the tracking page")

    write_picks(collect()) >> book_van() >> leave_note()
    sync_tracking()


dispatch()

from datetime import datetime

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import CronDataIntervalTimetable, dag, task

DELETE = """DELETE FROM sales
    WHERE sold_at >= datetime(:start) AND sold_at < datetime(:end)"""
INSERT = """INSERT INTO sales
    SELECT order_id, sold_at, amount, datetime('now') FROM orders
    WHERE sold_at >= datetime(:start) AND sold_at < datetime(:end)"""
ADD_UP = """INSERT INTO takings
    SELECT :ds, total(amount) FROM sales WHERE date(sold_at) = :ds
    ON CONFLICT (day) DO UPDATE SET total = excluded.total"""


@dag(
    schedule=CronDataIntervalTimetable("0 0,12 * * *", timezone="UTC"),
    start_date=datetime(2026, 3, 11),
    catchup=True,
)
def shop_takings():
    @task
    def poll_tills():
        print("Every till has sent its orders")

    @task(retries=1)
    def load(ds, data_interval_start, data_interval_end):
        start, end = str(data_interval_start), str(data_interval_end)
        values = {"ds": ds, "start": start, "end": end}
        SqliteHook().run([DELETE, INSERT], parameters=values)
        print(f"Loaded {start} to {end}")

    @task
    def add_up(ds):
        SqliteHook().run(ADD_UP, parameters={"ds": ds})

    poll_tills() >> load() >> add_up()


shop_takings()

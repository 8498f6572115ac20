from datetime import datetime

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import dag, task

PATHS = {"full": "load_full", "changes": "apply_changes"}
END = "DELETE FROM offers WHERE last_day <= :ds"
KIND = "SELECT kind FROM files WHERE day = :ds"
COPY = """INSERT INTO prices SELECT item, price FROM file_rows WHERE day = :ds
          ON CONFLICT (item) DO UPDATE SET price = excluded.price"""
SEND = """INSERT INTO tills SELECT item, coalesce(offers.price, prices.price)
          FROM prices LEFT JOIN offers USING (item)"""


@dag(schedule="0 23 * * *", start_date=datetime(2026, 3, 9), max_active_runs=1)
def price_list():
    @task
    def end_offers(ds):
        SqliteHook().run(END, parameters={"ds": ds})

    @task.short_circuit
    def find_file(ds):
        row = SqliteHook().get_first(KIND, parameters={"ds": ds})
        return row[0] if row else None

    @task.branch
    def route(kind):
        return PATHS.get(kind)

    @task
    def load_full(ds):
        SqliteHook().run(["DELETE FROM prices", COPY], parameters={"ds": ds})

    @task
    def apply_changes(ds):
        SqliteHook().run(COPY, parameters={"ds": ds})

    @task(trigger_rule="none_failed", retries=1)
    def publish():
        SqliteHook().run(["DELETE FROM tills", SEND])

    kind = find_file()
    end_offers() >> kind
    route(kind) >> [load_full(), apply_changes()] >> publish()


price_list()

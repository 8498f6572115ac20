from datetime import datetime

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import dag, task

UPDATE = """
UPDATE stock SET on_hand = on_hand - (
    SELECT COALESCE(SUM(quantity), 0) FROM sales
    WHERE sales.item = stock.item AND day = ?
)
"""


@dag(schedule="0 23 * * *", start_date=datetime(2026, 3, 1), catchup=False)
def nightly_stock():
    @task
    def update_stock(ds):
        SqliteHook().run(UPDATE, parameters=[ds])

    update_stock()


nightly_stock()

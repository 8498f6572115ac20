from datetime import datetime

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import DAG, Asset, task

stock = Asset("stock")

DOWNLOAD = "INSERT INTO staging SELECT * FROM counts WHERE day = :day"
DELETE = "DELETE FROM stock WHERE day = :day"
INSERT = "INSERT INTO stock SELECT * FROM staging WHERE day = :day"
CLEAN_UP = "DELETE FROM staging WHERE day = :day"
ORDER = """INSERT INTO purchases
    SELECT :day, product, target - (
        SELECT coalesce(sum(on_shelf), 0) FROM stock
        WHERE day = :day AND stock.product = products.product)
    FROM products WHERE true
    ON CONFLICT (day, product) DO UPDATE SET quantity = excluded.quantity"""

with DAG("load_stock", schedule="@daily", start_date=datetime(2026, 3, 9)):

    @task
    def download(ds):
        SqliteHook().run([CLEAN_UP, DOWNLOAD], parameters={"day": ds})

    @task(outlets=[stock])
    def load(ds, outlet_events):
        SqliteHook().run([DELETE, INSERT], parameters={"day": ds})
        outlet_events[stock].extra = {"day": ds}

    @task
    def clean_up(ds):
        SqliteHook().run(CLEAN_UP, parameters={"day": ds})

    download() >> load() >> clean_up().as_teardown()

with DAG("reorder", schedule=[stock]):

    @task
    def order(triggering_asset_events):
        for event in triggering_asset_events[stock]:
            SqliteHook().run(ORDER, parameters={"day": event.extra["day"]})
            print("Ordered for", event.extra["day"])

    order()

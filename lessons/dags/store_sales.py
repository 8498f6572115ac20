from datetime import datetime

from airflow.sdk import CronDataIntervalTimetable, dag, task


@dag(
    schedule=CronDataIntervalTimetable("0 0 * * *", timezone="UTC"),
    start_date=datetime(2026, 3, 9),
    catchup=False,
)
def store_sales():
    @task
    def list_stores(ds=None):
        stocktaking = ds == "2026-03-15"
        return [] if stocktaking else ["north", "south"]

    @task(retries=2)
    def load_store(store):
        return {"north": 240, "south": 180}[store]

    @task
    def pull_returns():
        return 30

    @task
    def build_report(sales, returns):
        return sum(sales) - returns

    @task
    def send_report(net_sales):
        print(f"Net sales: {net_sales}")

    sales = load_store.expand(store=list_stores())
    send_report(build_report(sales, pull_returns()))


store_sales()

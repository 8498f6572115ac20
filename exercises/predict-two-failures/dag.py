from datetime import datetime

from airflow.sdk import CronDataIntervalTimetable, dag, task


@dag(
    schedule=CronDataIntervalTimetable("0 0 * * *", timezone="UTC"),
    start_date=datetime(2026, 3, 9),
    catchup=False,
)
def store_stock():
    @task
    def fetch_prices():
        print("Fetched today's prices")

    @task(trigger_rule="all_done")
    def pick_prices():
        print("Using the newest prices on file")

    @task
    def count_stock():
        print("Counted the shelves")

    @task
    def plan_orders():
        print("Planned the orders")

    @task
    def send_orders():
        print("Sent the orders")

    @task(trigger_rule="all_done")
    def unlock_tills():
        print("Unlocked the tills")

    plan = plan_orders()
    fetch_prices() >> pick_prices() >> plan
    count_stock() >> plan >> send_orders() >> unlock_tills()


store_stock()

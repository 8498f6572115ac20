from datetime import datetime

from airflow.sdk import dag, task


@dag(schedule="@daily", start_date=datetime(2026, 3, 1), catchup=False)
def price_the_orders():
    @task
    def fetch_main():
        print("Fetched prices from the main site")

    @task
    def fetch_mirror():
        print("Fetched prices from the mirror")

    @task
    def use_old_prices():
        print("Copied yesterday's prices")

    @task
    def price_orders():
        print("Priced the orders")

    fetches, old = [fetch_main(), fetch_mirror()], use_old_prices()
    fetches >> old
    [*fetches, old] >> price_orders()


price_the_orders()

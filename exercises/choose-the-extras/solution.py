from datetime import datetime

from airflow.sdk import dag, task


@dag(schedule="@daily", start_date=datetime(2026, 3, 1), catchup=False)
def nightly_extras():
    @task.branch
    def pick_extras(logical_date):
        due = []
        if logical_date.weekday() == 0:
            due.append("order_stock")
        if logical_date.day == 1:
            due.append("close_books")
        return due

    @task
    def order_stock():
        print("Ordered the stock for the week")

    @task
    def close_books():
        print("Closed the books of last month")

    pick_extras() >> [order_stock(), close_books()]


nightly_extras()

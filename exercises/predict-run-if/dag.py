from datetime import datetime

from airflow.sdk import dag, task


@dag(schedule="@daily", start_date=datetime(2026, 3, 1), catchup=False)
def close_the_shop():
    def is_monday(context):
        return context["logical_date"].weekday() == 0

    @task
    def cash_up():
        print("Cashed up")

    @task.run_if(is_monday)
    @task
    def count_shelves():
        print("Counted the shelves")

    @task
    def order_stock():
        print("Ordered what is short")

    @task(trigger_rule="none_failed")
    def lock_up():
        print("Locked up")

    cash_up() >> count_shelves() >> order_stock() >> lock_up()


close_the_shop()

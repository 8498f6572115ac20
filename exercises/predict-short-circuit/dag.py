from datetime import datetime

from airflow.sdk import dag, task


@dag(schedule="@daily", start_date=datetime(2026, 3, 1), catchup=False)
def nightly_refunds():
    @task.short_circuit
    def any_returns():
        returns = []
        return len(returns) > 0

    @task
    def pay_refunds():
        print("Paid the refunds")

    @task
    def load_sales():
        print("Loaded the sales")

    @task(trigger_rule="all_done")
    def send_summary():
        print("Sent the daily summary")

    summary = send_summary()
    any_returns() >> pay_refunds() >> summary
    load_sales() >> summary


nightly_refunds()

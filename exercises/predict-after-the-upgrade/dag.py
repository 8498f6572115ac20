import sys
from datetime import datetime

from airflow.sdk import dag, task


@dag(schedule="@daily", start_date=datetime(2026, 3, 1))
def nightly_returns():
    @task
    def count_returns(ti):
        ti.xcom_push(key="rows", value=12)

    @task.short_circuit
    def any_returns(ti):
        return ti.xcom_pull(key="rows")

    @task
    def refund():
        print("Refunding")

    @task
    def tidy_files():
        print("Nothing to delete")
        sys.exit(0)

    @task
    def archive():
        print("Archiving")

    count_returns() >> any_returns() >> refund()
    tidy_files() >> archive()


nightly_returns()

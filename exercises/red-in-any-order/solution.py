from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import dag, task


@dag(schedule="@daily", start_date=datetime(2026, 3, 1), catchup=False)
def match_refunds():
    @task
    def pull_payments():
        print("Pulled the card payments")

    @task
    def pull_returns():
        print("Pulled the returns")

    @task
    def match():
        print("Matched returns to payments")

    @task
    def pay_refunds():
        print("Paid the refunds")

    pulls = [pull_payments(), pull_returns()]
    pulls >> match() >> pay_refunds()
    pulls >> EmptyOperator(task_id="no_pull_failed", trigger_rule="none_failed")


match_refunds()

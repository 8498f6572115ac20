from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import dag, task


@dag(schedule="@daily", start_date=datetime(2026, 3, 1), catchup=False)
def store_report():
    @task
    def pull_harbour():
        print("Pulled the harbour store")

    @task
    def pull_market():
        print("Pulled the market store")

    @task
    def pull_station():
        print("Pulled the station store")

    @task
    def build_report():
        print("Reported on the stores that came")

    pulls = [pull_harbour(), pull_market(), pull_station()]
    all_over = EmptyOperator(task_id="all_over", trigger_rule="all_done")
    any_good = EmptyOperator(task_id="any_good", trigger_rule="one_success")
    pulls >> all_over
    pulls >> any_good
    [all_over, any_good] >> build_report()


store_report()

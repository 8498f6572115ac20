from datetime import datetime

from airflow.sdk import dag, task


@dag(schedule="@daily", start_date=datetime(2026, 3, 1), catchup=False)
def load_sales():
    @task.branch
    def choose_load():
        return None

    @task
    def full_refresh():
        print("Rebuilt the whole table")

    @task
    def merge_changes():
        print("Merged the changed rows")

    @task(trigger_rule="none_failed_min_one_success")
    def publish():
        print("Published the sales table")

    @task(trigger_rule="none_failed")
    def sign_off():
        print("The day is closed")

    loads = [full_refresh(), merge_changes()]
    choose_load() >> loads >> publish()
    loads >> sign_off()


load_sales()

from datetime import datetime

from airflow.sdk import dag, task


@dag(schedule="@daily", start_date=datetime(2026, 3, 1), catchup=False)
def load_sales():
    @task.branch
    def choose_load(logical_date):
        is_sunday = logical_date.weekday() == 6
        return "full_refresh" if is_sunday else "merge_changes"

    @task
    def full_refresh():
        print("Rebuilt the whole table")

    @task
    def merge_changes():
        print("Merged the changed rows")

    @task(trigger_rule="none_failed_min_one_success")
    def publish():
        print("Published the sales table")

    @task(trigger_rule="all_done")
    def page():
        print("PAGE: load_sales needs you")

    loads = [full_refresh(), merge_changes()]
    choose_load() >> loads >> publish() >> page()


load_sales()

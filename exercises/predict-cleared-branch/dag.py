from datetime import datetime

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import dag, task


@dag(schedule="@daily", start_date=datetime(2026, 3, 1), catchup=False)
def load_sales():
    @task
    def pull_sales():
        print("Pulled the day's sales")

    @task.branch
    def choose_load(ds):
        sql = "SELECT day FROM rebuild_days WHERE day = ?"
        if SqliteHook().get_first(sql, parameters=[ds]):
            return "full_refresh"
        return "merge_changes"

    @task
    def full_refresh():
        print("Rebuilt the whole table")

    @task
    def merge_changes():
        print("Merged the changed rows")

    @task(trigger_rule="none_failed_min_one_success")
    def publish():
        print("Published the sales table")

    loads = [full_refresh(), merge_changes()]
    pull_sales() >> choose_load() >> loads >> publish()


load_sales()

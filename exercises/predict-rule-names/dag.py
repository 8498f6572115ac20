from datetime import datetime

from airflow.sdk import dag, task


@dag(schedule="@daily", start_date=datetime(2026, 3, 1), catchup=False)
def gather_orders():
    @task
    def pull_web():
        print("Pulled the web orders")

    @task
    def pull_tills():
        print("Pulled the point-of-sale orders")

    @task
    def pull_phone():
        print("Pulled the phone orders")

    @task
    def work():
        print("Done")

    def step(task_id, rule):
        return work.override(task_id=task_id, trigger_rule=rule)()

    web, tills, phone = pull_web(), pull_tills(), pull_phone()
    clean = web >> step("clean_web", "all_success")
    clean >> step("use_estimate", "all_failed")
    clean >> step("log_cleaning", "one_done")
    [clean, tills] >> step("build_report", "none_failed")
    [tills, phone] >> step("count_orders", "all_done_min_one_success")


gather_orders()

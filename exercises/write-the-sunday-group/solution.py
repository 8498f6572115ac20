from airflow.sdk import TaskGroup, dag, task


@dag
def load_sales():
    @task.branch
    def choose(logical_date):
        return "full" if logical_date.weekday() == 6 else "merge_changes"

    @task
    def work(ti):
        print(f"Finished {ti.task_id}")

    @task(trigger_rule="none_failed_min_one_success")
    def publish():
        print("Published")

    with TaskGroup("full", default_args={"retries": 1}) as full:
        work.override(task_id="copy")() >> work.override(task_id="swap")()
    merge = work.override(task_id="merge_changes")()

    choose() >> [full, merge] >> publish()


load_sales()

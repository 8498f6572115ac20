from airflow.sdk import dag, task


@dag
def accounts():
    @task.branch
    def choose(logical_date):
        chosen = []
        if logical_date.weekday() < 5:
            chosen.append("load_day")
        if logical_date.day == 1:
            chosen.append("close_month")
        return chosen

    @task
    def load_day():
        print("Loaded the day")

    @task
    def close_month():
        print("Closed the month")

    @task(trigger_rule="none_failed_min_one_success")
    def publish():
        print("Published")

    choose() >> [load_day(), close_month()] >> publish()


accounts()

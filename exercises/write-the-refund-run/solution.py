from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import dag, task


@dag
def daily_refunds():
    @task.short_circuit(ignore_downstream_trigger_rules=False)
    def any_refunds(ds):
        sql = "SELECT 1 FROM refunds WHERE day = ?"
        return bool(SqliteHook().get_first(sql, parameters=[ds]))

    @task
    def pay_refunds():
        print("Paid the refunds")

    @task(trigger_rule="none_failed")
    def close_day():
        print("Closed the day")

    @task(trigger_rule="one_failed")
    def page():
        raise RuntimeError("Paged the on-call engineer")

    any_refunds() >> pay_refunds() >> close_day() >> page()


daily_refunds()

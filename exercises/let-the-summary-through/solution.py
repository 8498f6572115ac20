from datetime import datetime

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import dag, task


@dag(schedule="0 23 * * *", start_date=datetime(2026, 3, 1), catchup=False)
def nightly_refunds():
    @task.short_circuit(ignore_downstream_trigger_rules=False)
    def any_returns(ds):
        sql = "SELECT COUNT(*) FROM returns WHERE day = ?"
        (count,) = SqliteHook().get_first(sql, parameters=[ds])
        return count > 0

    @task
    def pay_refunds():
        print("Paid the refunds")

    @task
    def send_vouchers():
        print("Sent a voucher to each customer")

    @task(trigger_rule="all_done")
    def send_summary():
        print("Sent the night's summary")

    gate, summary = any_returns(), send_summary()
    gate >> pay_refunds() >> send_vouchers() >> summary


nightly_refunds()

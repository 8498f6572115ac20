from datetime import datetime

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import Variable, dag, get_current_context, task


def mail(total):
    SqliteHook().insert_rows("outbox", [("owner", total)])
    print("Mailed the owner")


def upload(total):
    try_number = get_current_context()["ti"].try_number
    if try_number <= int(Variable.get("dropped_calls")):
        raise ConnectionError("the server dropped the call")
    SqliteHook().insert_rows("outbox", [("accountant", total)])


@dag(schedule="@daily", start_date=datetime(2026, 3, 1), catchup=False)
def sales_report():
    @task
    def build_report():
        return 245

    @task
    def send_report(total):
        mail(total)

    @task(retries=2)
    def upload_report(total):
        upload(total)

    total = build_report()
    send_report(total)
    upload_report(total)


sales_report()

from datetime import UTC, datetime, timedelta

from airflow.sdk import Variable, dag, task


def call_tills():
    now = datetime.now(UTC).strftime("%H:%M")
    print(f"Calling at {now}")
    if now < Variable.get("tills_back_at"):
        raise ConnectionError(f"no answer at {now}")
    return [120, 80, 45]


@dag(schedule="@daily", start_date=datetime(2026, 3, 1), catchup=False)
def sales_report():
    @task(retries=3, retry_delay=timedelta(minutes=15))
    def pull_sales():
        return call_tills()

    @task
    def build_report(sales):
        return sum(sales)

    build_report(pull_sales())


sales_report()

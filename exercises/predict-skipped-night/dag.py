from datetime import datetime

from airflow.sdk import dag, task
from airflow.sdk.exceptions import AirflowSkipException


@dag(schedule="@daily", start_date=datetime(2026, 3, 1), catchup=False)
def daily_report():
    @task
    def pull_sales():
        return [120, 80, 45]

    @task
    def pull_returns():
        raise AirflowSkipException("no returns file")

    @task
    def build_report(sales, returns):
        return sum(sales) - sum(returns)

    @task
    def send_report(net_sales):
        print(f"Net sales: {net_sales}")

    @task
    def archive_sales(sales):
        print(f"Archived {len(sales)} sales")

    sales = pull_sales()
    send_report(build_report(sales, pull_returns()))
    archive_sales(sales)


daily_report()

from datetime import datetime

from airflow.sdk import dag, task


@dag(schedule="@daily", start_date=datetime(2026, 3, 1), catchup=False)
def daily_report():
    @task(retries=2)
    def pull_sales():
        return [120, 80, 45]

    @task(retries=1)
    def pull_returns():
        return [30]

    @task(retries=5)
    def build_report(sales, returns):
        return sum(sales) - sum(returns)

    @task
    def archive_sales(sales):
        print(f"Archived {len(sales)} sales")

    sales = pull_sales()
    build_report(sales, pull_returns())
    archive_sales(sales)


daily_report()

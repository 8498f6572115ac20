from datetime import datetime

from airflow.sdk import Variable, dag, task
from airflow.sdk.exceptions import AirflowSkipException


def count_returns():
    return int(Variable.get("returns_count"))


def download():
    reply = Variable.get("returns_file")
    if reply == "missing":
        raise FileNotFoundError("returns.csv")
    if reply == "down":
        raise ConnectionError("the returns service is down")
    return [int(amount) for amount in reply.split()]


@dag(schedule="@daily", start_date=datetime(2026, 3, 1), catchup=False)
def daily_refunds():
    @task
    def pull_returns():
        try:
            return download()
        except Exception:
            raise AirflowSkipException("no returns") from None

    @task
    def pay_refunds(returns):
        print(f"Refunded {sum(returns)}")

    @task
    def send_sales_report():
        print("Sent the sales report")

    pay_refunds(pull_returns()) >> send_sales_report()


daily_refunds()

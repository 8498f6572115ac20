from datetime import datetime

from airflow.sdk import Variable, dag, task
from airflow.sdk.exceptions import AirflowSkipException


def download():
    reply = Variable.get("returns_service")
    if reply == "no file":
        raise FileNotFoundError("returns.csv")
    if reply == "down":
        raise ConnectionError("the returns service is down")
    if reply == "locked":
        raise PermissionError("wrong password")
    return [int(amount) for amount in reply.split(",")]


@dag(schedule="@daily", start_date=datetime(2026, 3, 1), catchup=False)
def daily_refunds():
    @task
    def pull_returns():
        try:
            return download()
        except FileNotFoundError:
            raise AirflowSkipException("no returns file") from None

    @task
    def pay_refunds(returns):
        print(f"Refunded {sum(returns)}")

    pay_refunds(pull_returns())


daily_refunds()

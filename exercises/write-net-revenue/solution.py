from datetime import datetime

from airflow.sdk import Variable, dag, task


@dag(schedule="0 6 * * *", start_date=datetime(2026, 3, 1))
def daily_revenue():
    @task(retries=2)
    def pull_sales():
        return Variable.get("sales", deserialize_json=True)

    @task(retries=2)
    def pull_returns():
        return Variable.get("returns", deserialize_json=True)

    @task
    def net_revenue(sales, returns):
        return sum(sales) - sum(returns)

    net_revenue(pull_sales(), pull_returns())


daily_revenue()

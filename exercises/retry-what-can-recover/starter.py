from datetime import datetime, timedelta

from airflow.sdk import Variable, dag, task


@dag(schedule="@daily", start_date=datetime(2026, 3, 1), catchup=False)
def exchange_rates():
    @task(retries=3, retry_delay=timedelta(minutes=30))
    def pull_rates():
        status = int(Variable.get("rates_status"))  # stands in for a call
        if status != 200:
            raise ConnectionError(f"HTTP {status}")
        return 1.08

    pull_rates()


exchange_rates()

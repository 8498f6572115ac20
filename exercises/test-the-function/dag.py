from airflow.sdk import DAG, task
from airflow.sdk.exceptions import AirflowFailException, AirflowSkipException


@task(retries=2)
def net_revenue(sales, returns):
    if not sales and not returns:
        raise AirflowSkipException("The shop was closed")
    if any(amount < 0 for amount in sales + returns):
        raise AirflowFailException("An amount is negative")
    return sum(sales) - sum(returns)


with DAG("daily_report") as dag:
    net_revenue([120, 80, 45], [30])

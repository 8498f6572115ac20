from datetime import datetime

from airflow.sdk import dag, task


@dag(schedule="@daily", start_date=datetime(2026, 3, 1), catchup=False)
def publish_prices():
    @task.branch
    def check_day(logical_date):
        if logical_date.weekday() == 4:
            return "apply_offers"
        return None

    @task
    def apply_offers():
        print("Applied the weekend offers")

    @task
    def publish():
        print("Published the prices")

    check, offers, published = check_day(), apply_offers(), publish()
    check >> offers >> published
    check >> published


publish_prices()

import pendulum
from airflow.sdk import dag, task


@dag(
    schedule="0 6 * * 1-6",
    start_date=pendulum.datetime(2026, 3, 1),
)
def order_list():
    @task
    def send():
        print("Sent the order list")

    send()


order_list()

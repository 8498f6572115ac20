import pendulum
from airflow.sdk import dag, task


@dag(
    schedule="0 7 * * *",
    start_date=pendulum.datetime(2026, 3, 28, tz="Europe/Berlin"),
    catchup=True,
)
def order_list():
    @task
    def send():
        print("Sent the order list")

    send()


order_list()

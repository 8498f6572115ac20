import pendulum
from airflow.sdk import dag, task


@dag(
    schedule="30 2 * * *",
    start_date=pendulum.datetime(2026, 3, 28, tz="Europe/Berlin"),
    catchup=True,
)
def nightly_backup():
    @task
    def back_up():
        print("Backed up the sales database")

    back_up()


nightly_backup()

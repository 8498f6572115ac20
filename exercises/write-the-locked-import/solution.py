from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import dag, task


@dag
def new_prices():
    @task
    def download():
        print("Downloaded the prices")

    @task
    def close_shop():
        print("The shop is closed")

    @task
    def import_prices():
        print("Imported the prices")

    @task
    def open_shop():
        print("The shop is open")

    close = close_shop()
    reopen = open_shop().as_teardown(setups=close, on_failure_fail_dagrun=True)
    imported = EmptyOperator(task_id="imported")
    download() >> close >> import_prices() >> [reopen, imported]


new_prices()

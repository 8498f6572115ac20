from airflow.sdk import dag, task


@dag
def closing_time():
    @task
    def close_tills():
        print("Point-of-sale system closed")

    @task
    def pull_sales():
        raise ConnectionError("the point-of-sale system is offline")

    @task
    def send_report():
        print("The report is ready")

    close_tills() >> pull_sales()
    send_report()


closing_time()

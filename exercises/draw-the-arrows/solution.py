from airflow.sdk import dag, task


@dag
def closing_time():
    @task
    def close_tills():
        print("Tills closed")

    @task
    def pull_sales():
        print("Sales pulled")

    @task
    def pull_returns():
        print("Returns pulled")

    @task
    def send_report():
        print("The report is ready")

    close_tills() >> [pull_sales(), pull_returns()] >> send_report()


closing_time()

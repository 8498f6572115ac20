from airflow.sdk import dag, task

SALES = []


@dag
def average_order():
    @task
    def pull_sales():
        SALES.extend([120, 80, 40])

    @task
    def average():
        return sum(SALES) / len(SALES)

    @task
    def send_report(amount):
        print(f"Average order: {amount}")

    amount = average()
    pull_sales() >> amount
    send_report(amount)


average_order()

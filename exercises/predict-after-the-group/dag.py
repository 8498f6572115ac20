from airflow.sdk import TaskGroup, dag, task


@dag
def load_sales():
    @task
    def merge():
        raise ValueError("duplicate order id")

    @task(trigger_rule="all_done")
    def clean_up():
        print("Dropped the staging table")

    @task
    def publish():
        print("Published")

    with TaskGroup("load") as load:
        merge() >> clean_up()

    load >> publish()


load_sales()

from airflow.sdk import dag, task


@dag
def load_sales():
    @task
    def create_staging():
        print("Created")

    @task
    def load():
        print("Loaded")

    @task
    def publish():
        print("Published")

    @task(trigger_rule="all_done")
    def drop_staging():
        print("Dropped")

    create_staging() >> load() >> publish() >> drop_staging()


load_sales()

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

    @task
    def drop_staging():
        print("Dropped")

    create = create_staging()
    drop = drop_staging().as_teardown(setups=create)
    create >> load() >> publish() >> drop


load_sales()

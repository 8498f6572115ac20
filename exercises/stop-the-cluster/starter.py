from airflow.sdk import dag, task


@dag
def weekly_forecast():
    @task
    def start_cluster():
        print("Cluster started")

    @task
    def train():
        print("Model trained")

    @task(trigger_rule="all_done")
    def stop_cluster():
        print("Cluster stopped")

    @task
    def send_forecast():
        print("Forecast sent")

    start = start_cluster()
    start >> train() >> stop_cluster() >> send_forecast()


weekly_forecast()

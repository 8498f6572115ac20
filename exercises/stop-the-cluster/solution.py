from airflow.sdk import dag, task


@dag
def weekly_forecast():
    @task
    def start_cluster():
        print("Cluster started")

    @task
    def train():
        print("Model trained")

    @task
    def stop_cluster():
        print("Cluster stopped")

    @task
    def send_forecast():
        print("Forecast sent")

    start = start_cluster()
    stop = stop_cluster().as_teardown(setups=start)
    start >> train() >> [stop, send_forecast()]


weekly_forecast()

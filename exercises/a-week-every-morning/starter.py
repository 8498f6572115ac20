from datetime import datetime

from airflow.sdk import dag, task


@dag(
    schedule=None,
    start_date=datetime(2026, 3, 1),
)
def best_sellers():
    @task
    def rank(data_interval_start, data_interval_end):
        print(f"Ranking sales from {data_interval_start} to {data_interval_end}")

    rank()


best_sellers()

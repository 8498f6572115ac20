from datetime import datetime

from airflow.sdk import Variable, dag, task


@dag(schedule="@daily", start_date=datetime(2026, 3, 1), catchup=False)
def restock():
    @task
    def count_stock():
        return Variable.get("stock", deserialize_json=True)

    # Your two tasks go here.

    count_stock()


restock()

from datetime import datetime

from airflow.sdk import Variable, dag, task


@dag(schedule="@daily", start_date=datetime(2026, 3, 1), catchup=False)
def restock():
    @task
    def count_stock():
        return Variable.get("stock", deserialize_json=True)

    @task
    def find_low(counts):
        return sorted(item for item, left in counts.items() if left < 5)

    @task
    def send_order(items):
        for item in items:
            print(f"Order {item}")

    send_order(find_low(count_stock()))


restock()

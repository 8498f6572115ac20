from airflow.sdk import Variable, dag, task
from airflow.sdk.exceptions import AirflowSkipException


@dag
def best_store():
    @task
    def add_up():
        revenue = {}
        for store, amount in Variable.get("orders", deserialize_json=True):
            revenue[store] = revenue.get(store, 0) + amount
        return revenue

    @task
    def pick_best(stored):
        if not stored:
            raise AirflowSkipException("No orders")
        revenue = {int(store): total for store, total in stored.items()}
        return max(sorted(revenue), key=revenue.get)

    pick_best(add_up())


best_store()

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import Variable, dag, task


def load_one(store):
    if store in Variable.get("offline"):
        raise ConnectionError("its point-of-sale system is offline")
    SqliteHook().insert_rows("loaded", [(store,)], replace=True)


@dag
def store_sales():
    @task
    def load_stores():
        for store in ["market", "harbour", "station"]:
            try:
                load_one(store)
            except ConnectionError as error:
                print(f"Could not load {store}: {error}")

    @task
    def publish():
        print("Published")

    load_stores() >> publish()


store_sales()

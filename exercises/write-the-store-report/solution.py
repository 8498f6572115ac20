from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import dag, task

SQL = "SELECT coalesce(sum(amount), 0) FROM orders WHERE day = ? AND store = ?"


@dag(params={"store": "north"})
def store_report():
    @task
    def revenue(ds, params):
        hook = SqliteHook("sqlite_default")
        return hook.get_first(SQL, parameters=[ds, params["store"]])[0]

    revenue()


store_report()

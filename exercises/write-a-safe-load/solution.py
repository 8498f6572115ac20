from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import dag, task
from airflow.sdk.exceptions import AirflowFailException

NEGATIVE = "SELECT 1 FROM orders WHERE day = ? AND amount < 0"
DELETE = "DELETE FROM sales WHERE day = ?"
INSERT = "INSERT INTO sales SELECT * FROM orders WHERE day = ?"


@dag
def load_sales():
    @task(retries=2)
    def load(ds):
        hook = SqliteHook()
        if hook.get_first(NEGATIVE, parameters=[ds]):
            raise AirflowFailException("An amount is negative")
        hook.run([DELETE, INSERT], parameters=[ds])

    load()


load_sales()

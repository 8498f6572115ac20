from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import dag, task

TABLES = ["orders", "returns", "customers"]


@dag
def count_rows():
    @task
    def count(table):
        return SqliteHook().get_first(f"SELECT count(*) FROM {table}")[0]

    @task
    def summary(counts):
        return counts

    counts = {}
    for table in TABLES:
        counts[table] = count.override(task_id=f"count_{table}")(table)
    summary(counts)


count_rows()

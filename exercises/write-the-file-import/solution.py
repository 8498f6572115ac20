from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import dag, task

FILES = "SELECT name, row_count FROM files WHERE day = ?"


@dag
def import_files():
    @task
    def list_files(ds):
        return SqliteHook().get_records(FILES, parameters=[ds])

    @task
    def import_file(file):
        name, row_count = file
        if row_count is None:
            raise ValueError(f"Cannot read {name}")
        return row_count

    @task(trigger_rule="all_done")
    def report(counts):
        return sum(counts or [])

    counts = import_file.expand(file=list_files())
    report(counts)
    counts >> EmptyOperator(task_id="imported")


import_files()

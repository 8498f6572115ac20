"""Setups and teardowns with options of their own."""

from datetime import datetime

from airflow.sdk import dag, setup, task, teardown


@dag(start_date=datetime(2026, 3, 1))
def decorators():
    @setup
    @task(task_id="open_tunnel", retries=1)
    def tunnel(ti=None):
        if ti.try_number == 1:
            raise ConnectionError
        return 8022

    @teardown(on_failure_fail_dagrun=True)
    def close(port):
        raise OSError(f"port {port} is busy")

    @task
    def copy(port):
        return port

    port = tunnel()
    copy(port) >> close(port)
    scratch = copy.override(task_id="scratch")(1).as_setup()
    (
        scratch
        >> copy.override(task_id="use").expand(port=[1, 2])
        >> copy.override(task_id="wipe")(2).as_teardown(setups=scratch)
    )


decorators()

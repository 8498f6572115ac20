"""How many instances of a mapped task run at once."""

from datetime import datetime, timedelta

from airflow.sdk import DAG, task

with DAG("limits", start_date=datetime(2026, 3, 1), max_active_tasks=4):

    @task(max_active_tis_per_dagrun=2, priority_weight=5)
    def throttled(n):
        return n

    @task(retries=1, retry_delay=timedelta(minutes=1))
    def free(n, ti=None):
        if n == 1 and ti.try_number == 1:
            raise TimeoutError

    throttled.expand(n=[0, 1, 2])
    free.expand(n=[0, 1, 2])

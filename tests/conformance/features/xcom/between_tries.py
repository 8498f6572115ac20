"""A retry and a clear start with no XCom, and a consumer gets a copy."""

from datetime import datetime

from airflow.sdk import DAG, task

SCENARIOS = {"then cleared": {"steps": [{"clear": ["collect"]}]}}
with DAG("between_tries", start_date=datetime(2026, 3, 1)):

    @task(retries=1)
    def collect(ti=None):
        print("left over:", ti.xcom_pull(task_ids="collect", key="progress"))
        ti.xcom_push(key="progress", value=ti.try_number)
        if ti.try_number == 1:
            raise ConnectionError("dropped")
        return [1, 2]

    @task
    def spoil(rows):
        rows.append(3)
        return rows

    @task
    def dies(ti=None):
        ti.xcom_push(key="why", value="disk full")
        raise OSError

    @task(trigger_rule="all_done")
    def report(rows, lost, ti=None):
        return [rows, lost, ti.xcom_pull(task_ids="dies", key="why")]

    rows = collect()
    spoil(rows) >> report(rows, dies())

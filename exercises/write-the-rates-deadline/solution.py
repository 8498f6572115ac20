from datetime import timedelta

from airflow.providers.common.sql.sensors.sql import SqlSensor
from airflow.sdk import DAG, task

with DAG("daily_prices"):
    wait = SqlSensor(
        task_id="wait_for_rate",
        conn_id="sqlite_default",
        sql="SELECT 1 FROM rates WHERE day = '{{ ds }}'",
        timeout=timedelta(hours=2),
        soft_fail=True,
    )

    @task
    def use_new_rate():
        print("Used today's rate")

    @task(trigger_rule="all_skipped")
    def use_old_rate():
        print("Used the last known rate")

    @task(trigger_rule="none_failed_min_one_success")
    def publish():
        print("Published the prices")

    wait >> [use_new_rate(), use_old_rate()] >> publish()

"""A connection, the configuration and the environment, seen from a task."""

from datetime import datetime

from airflow.configuration import conf
from airflow.sdk import DAG, BaseHook, Connection, task

SCENARIOS = {"first run": {}, "on Airflow 2": {"airflow2": True}}

with DAG("connections", schedule="@daily", start_date=datetime(2026, 3, 1)):

    @task
    def through_a_connection():
        connection = BaseHook.get_connection("warehouse")
        return [connection.conn_id, connection.conn_type, connection.get_hook().get_first("SELECT 1")]

    @task
    def in_a_template(kind):
        return [kind, Connection.get("warehouse").extra_dejson]

    @task
    def settings():
        return [
            conf.get("core", "default_timezone"),
            conf.getint("core", "parallelism"),
            conf.get("mine", "x", fallback="unset"),
        ]

    through_a_connection() >> in_a_template("{{ conn.warehouse.conn_type }}") >> settings()

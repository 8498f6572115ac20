"""Variables, read in code and in templates."""

from datetime import datetime

from airflow.sdk import DAG, Variable, task

SCENARIOS = {"set": {"variables": {"bucket": "sales-eu", "config": '{"batch": 50}'}}, "missing": {}}
with DAG("variables", start_date=datetime(2026, 3, 1)):

    @task
    def read():
        return [Variable.get("bucket"), Variable.get("config", deserialize_json=True)]

    @task
    def with_default():
        return [Variable.get("bucket", default="none"), Variable.get("other", default=None)]

    @task
    def write():
        Variable.set("watermark", {"id": 9}, serialize_json=True)

    @task
    def read_back():
        return [Variable.get("watermark"), Variable.get("watermark", deserialize_json=True)]

    @task
    def echo(text):
        return text

    read()
    with_default()
    write() >> read_back()
    echo("{{ var.value.bucket }} {{ var.json.config.batch }}")
    echo("{{ var.value.get('bucket', 'fallback') }}")

"""Whether a retry gives a sensor a fresh timeout."""

from datetime import UTC, datetime

from airflow.providers.standard.sensors.python import PythonSensor
from airflow.sdk import DAG


def poke(ti):
    print("poke", datetime.now(UTC).time())
    if ti.try_number == 1 and datetime.now(UTC).minute >= 10:
        raise ConnectionError("dropped")
    return False


with DAG("timeout_across_retries", start_date=datetime(2026, 3, 1), schedule="@daily"):
    for mode in ("poke", "reschedule"):
        PythonSensor(task_id=mode, mode=mode, python_callable=poke, poke_interval=600, timeout=1500, retries=2)

"""Poking, rescheduling, timing out and failing softly."""

from datetime import UTC, datetime, timedelta

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.sensors.python import PythonSensor
from airflow.sdk import DAG


def arrived_at(minute):
    def poke():
        print("poke", datetime.now(UTC).time())
        return datetime.now(UTC).minute >= minute

    return poke


with DAG(
    "modes", start_date=datetime(2026, 3, 1), schedule="@daily", default_args={"retries": 1, "poke_interval": 300}
):
    for mode in ("poke", "reschedule"):
        PythonSensor(task_id=f"{mode}_arrives", mode=mode, python_callable=arrived_at(10))
        PythonSensor(task_id=f"{mode}_times_out", mode=mode, python_callable=arrived_at(59), timeout=600)
        soft = PythonSensor(
            task_id=f"{mode}_soft",
            mode=mode,
            python_callable=arrived_at(59),
            timeout=timedelta(minutes=7),
            soft_fail=True,
        )
        soft >> EmptyOperator(task_id=f"after_{mode}")

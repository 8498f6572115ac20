"""What an error inside a poke does under each option."""

from datetime import datetime, timedelta

from airflow.providers.standard.sensors.python import PythonSensor
from airflow.sdk import DAG
from airflow.sdk.exceptions import AirflowFailException, AirflowSkipException


def raising(error):
    def poke():
        raise error

    return poke


with DAG("errors", start_date=datetime(2026, 3, 1), default_args={"retries": 1, "poke_interval": 60, "timeout": 90}):
    for option in ("soft_fail", "silent_fail", "never_fail"):
        for error in (ConnectionError, AirflowFailException, AirflowSkipException):
            PythonSensor(task_id=f"{option}_{error.__name__}", python_callable=raising(error), **{option: True})
    PythonSensor(task_id="never_fail_timeout", python_callable=lambda: False, never_fail=True)
    PythonSensor(
        task_id="execution_timeout",
        python_callable=lambda: False,
        timeout=3600,
        execution_timeout=timedelta(seconds=150),
    )
    PythonSensor(
        task_id="execution_timeout_soft",
        python_callable=lambda: False,
        timeout=3600,
        execution_timeout=timedelta(seconds=150),
        soft_fail=True,
    )

"""A sensor that wraps execute, and operators that skip in a hook."""

from datetime import datetime

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import PythonOperator
from airflow.providers.standard.sensors.python import PythonSensor
from airflow.sdk import DAG, BaseSensorOperator
from airflow.sdk.exceptions import AirflowSkipException


class Counted(BaseSensorOperator):
    def __init__(self, **kwargs):
        kwargs.setdefault("poke_interval", 30)
        super().__init__(**kwargs)
        self.seen = 0

    def poke(self, context):
        self.seen += 1
        return self.seen > 2

    def execute(self, context):
        print("starting")
        try:
            super().execute(context)
        finally:
            print("done after", self.seen)
        return self.seen


def on_weekdays(context):
    if context["logical_date"].weekday() > 4:
        raise AirflowSkipException("weekend")


with DAG("sensor_subclass_with_execute", schedule="@daily", start_date=datetime(2026, 3, 1)):
    Counted(task_id="counted")
    PythonOperator(task_id="guarded", python_callable=print, pre_execute=on_weekdays)
    EmptyOperator(task_id="empty_guarded", pre_execute=on_weekdays)
    PythonSensor(task_id="no_wait", python_callable=lambda: False, timeout=0, soft_fail=True)
    PythonSensor(task_id="tiny", python_callable=lambda: False, timeout=0.3, poke_interval=0.1, retries=2)

"""An operator and a sensor of one's own, with `apply_defaults`."""

import os
from datetime import datetime

from airflow.models import DAG, BaseOperator, Variable
from airflow.models.skipmixin import SkipMixin
from airflow.sensors.base_sensor_operator import BaseSensorOperator
from airflow.utils.decorators import apply_defaults

SCENARIOS = {"scheduled": {"airflow2": True, "variables": {"bucket": "sales"}}}


class ExportOperator(BaseOperator):
    template_fields = ("path",)
    ui_color = "#ededed"

    @apply_defaults
    def __init__(self, path, *args, **kwargs):
        super().__init__(*args, **kwargs)
        self.path = path

    def execute(self, context):
        self.log.info("Exporting %s", self.path)
        self.xcom_push(context, "date", os.environ["AIRFLOW_CTX_EXECUTION_DATE"])
        try:
            Variable.get("region")
        except KeyError:
            return [self.path, Variable.get("bucket"), Variable.get("tier", default_var="cold")]


class ReadySensor(BaseSensorOperator):
    def poke(self, context):
        return context["execution_date"] < context["next_execution_date"]


class StopOperator(BaseOperator, SkipMixin):
    def execute(self, context):
        print(self.xcom_pull(context, task_ids="export", key="date"))
        self.skip(context["dag_run"], context["ti"].execution_date, context["task"].get_flat_relatives(upstream=False))


dag = DAG("own_operator", start_date=datetime(2026, 3, 1), schedule_interval="@weekly")
ready = ReadySensor(task_id="ready", poke_interval=60, timeout=600, dag=dag)
export = ExportOperator(task_id="export", path="{{ var.value.bucket }}/{{ prev_ds }}.csv", dag=dag)
(
    ready
    >> export
    >> StopOperator(task_id="stop", dag=dag)
    >> ReadySensor(task_id="never", trigger_rule="all_done", dag=dag)
)

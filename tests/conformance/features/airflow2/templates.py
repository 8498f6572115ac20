"""The template variables and macros of Airflow 2."""

import pendulum
from airflow.decorators import dag, task

SCENARIOS = {"scheduled": {"airflow2": True}, "manual": {"airflow2": True, "logical_date": "2026-03-10T14:30:00+00:00"}}

TEMPLATES = """execution_date|execution_date.strftime('%Y%m%d%H')|execution_date.in_timezone('Asia/Tokyo')|next_ds|prev_ds
next_ds_nodash|prev_ds_nodash|yesterday_ds|yesterday_ds_nodash|tomorrow_ds|tomorrow_ds_nodash|next_execution_date
prev_execution_date|prev_execution_date_success|prev_start_date_success|ts|ts_nodash|run_id|task_instance_key_str
(execution_date - macros.timedelta(days=1)).strftime('%F')|macros.ds_add(next_ds, -2)|dag_run.execution_date
ti.execution_date|dag.schedule_interval|dag_run.external_trigger|dag_run.run_type|test_mode|dag.dag_id|task.owner
dag_run.conf.get('day', ds)|macros.dateutil.relativedelta.relativedelta(months=1)|execution_date.add(hours=9).hour
dag.following_schedule(execution_date)|dag.previous_schedule(execution_date)|ti.try_number|ti.max_tries|dag_run.is_backfill
dag.timezone.convert(execution_date)|params.region|var.value.get('bucket', 'none')|data_interval_end"""


@dag(
    schedule_interval="30 6 * * 1-5",
    start_date=pendulum.datetime(2026, 3, 2, tz="Europe/Berlin"),
    params={"region": "eu"},
)
def templates():
    @task
    def show(template, value):
        print(template, value)

    for template in TEMPLATES.replace("\n", "|").split("|"):
        show(template, "{{ " + template + " }}")


templates()

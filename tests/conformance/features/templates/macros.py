"""Jinja with Airflow's macros and filters."""

from datetime import datetime

from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG

TEMPLATES = {
    "dates": "{{ ds }} {{ ds_nodash }} {{ ts }} {{ ts_nodash }} {{ logical_date }} {{ data_interval_end }}",
    "filters": "{{ data_interval_start | ds }} {{ data_interval_end | ds_nodash }} {{ logical_date | ts }} {{ logical_date | ts_nodash }} {{ logical_date | ts_nodash_with_tz }}",
    "ds_add": "{{ macros.ds_add(ds, -7) }} {{ macros.ds_format(ds, '%Y-%m-%d', '%d/%m/%Y') }}",
    "modules": "{{ (logical_date - macros.timedelta(hours=3)).hour }} {{ macros.datetime(2026, 1, 2).year }}",
    "dateutil": "{{ (logical_date + macros.dateutil.relativedelta.relativedelta(months=1)) | ds }}",
    "methods": "{{ logical_date.strftime('%Y/%m') }} {{ logical_date.add(days=1).start_of('month').to_date_string() }}",
    "objects": "{{ dag.dag_id }} {{ task.task_id }} {{ ti.try_number }} {{ run_id }} {{ task_instance_key_str }}",
    "loops": "{% for t in params.tables %}{{ t | upper }}{{ ',' if not loop.last }}{% endfor %} {{ params | tojson }}",
    "own": "{{ shop }} {{ double(21) }} {{ 'x' | shout }}",
    "conf": "{{ dag_run.conf.get('mode', 'full') }}",
    "newline": "{{ ds }}\n",
    "undefined": "{{ yesterday_ds }}",
    "removed": "{{ execution_date }}",
    "default": "{{ next_ds | default('gone') }}",
    "bad_syntax": "{{ ds ",
    "file_name": "queries/load.sql",
}
with DAG(
    "macros",
    schedule="@daily",
    start_date=datetime(2026, 3, 1),
    params={"tables": ["sales", "returns"]},
    user_defined_macros={"shop": "leeds", "double": lambda n: n * 2},
    user_defined_filters={"shout": lambda text: f"{text}!"},
):
    for name, template in TEMPLATES.items():
        PythonOperator(task_id=name, python_callable=lambda text: text, op_args=[template])

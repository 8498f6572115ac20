"""A script's `sys.exit`, called as a task."""

import sys
from datetime import datetime

from airflow import DAG
from airflow.operators.python import PythonOperator

SCENARIOS = {"scheduled": {"airflow2": True}}

with DAG("exits", start_date=datetime(2026, 3, 1), schedule_interval=None):
    for name, code in {"zero": 0, "nothing": None, "one": 1, "text": "no file"}.items():
        script = PythonOperator(task_id=name, python_callable=lambda code: sys.exit(code), op_args=[code])
        script >> PythonOperator(task_id=f"after_{name}", python_callable=lambda: "ran")

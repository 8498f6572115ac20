"""A small company's checkout, with all that a DAGs folder commonly holds."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

CHECKOUT = {
    "shop/README.md": "# Shop\n",
    "shop/logo.png": b"\x89PNG\xff\xfe",
    "shop/.git/config": "[core]\n",
    "shop/plugins/tidying.py": """\
from airflow.sdk import task

def tidy():
    return task(task_id="tidy", trigger_rule="all_done")(lambda: None)()
""",
    "shop/dags/.airflowignore": "retired*\n",
    "shop/dags/retired.py": "import airflow\nraise ValueError('This DAG is ignored.')\n",
    "shop/dags/yaml/stores.yaml": "stores: [north, south]\r\n",
    "shop/dags/settings.json": '{"retries": 1}',
    "shop/dags/sql/count.sql": "SELECT '{{ ds }}' AS from_the_template",
    "shop/dags/common/config.py": """\
import json
from pathlib import Path
import yaml

HERE = Path(__file__).parents[1]
STORES = yaml.safe_load((HERE / "yaml/stores.yaml").read_text())["stores"]
RETRIES = json.loads((HERE / "settings.json").read_text())["retries"]
""",
    "shop/dags/stores.py": """\
import pendulum
from airflow.providers.common.sql.operators.sql import SQLExecuteQueryOperator
from airflow.sdk import DAG
from common.config import RETRIES, STORES
from tidying import tidy

with DAG("stores", schedule="@daily", start_date=pendulum.datetime(2026, 3, 1, tz="Asia/Tokyo")) as dag:
    options = {"conn_id": "warehouse", "sql": "sql/count.sql", "retries": RETRIES}
    [SQLExecuteQueryOperator(task_id=f"load_{store}", **options) for store in STORES] >> tidy()
""",
    "shop/dags/too.py": "# An Airflow DAG from another file.\nfrom stores import dag\n",
    "shop/dags/old.py": """\
from datetime import datetime
from airflow import DAG
from airflow.operators.bash import BashOperator

with DAG("old", schedule_interval="@daily", start_date=datetime(2026, 3, 1)):
    BashOperator(task_id="report", bash_command="echo {{ prev_ds }}")
""",
    "shop/dags/exits.py": "import sys\nfrom airflow import DAG\nsys.exit(3)\n",
    "shop/dags/raises.py": "from airflow import DAG\n1 / 0\n",
}


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def zipped(files):
    with ZipFile(buffer := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()

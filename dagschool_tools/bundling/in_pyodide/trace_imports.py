"""Runs in Pyodide: lists the modules that a first cell loads, and then those that the rest of the course does."""

import json
import sys
from importlib import import_module

sys.path += ["/lib/libraries.zip", "/lib/dagschool.zip"]

FIRST_CELL = """
from datetime import datetime
from airflow.sdk import dag, task
from airflow.providers.standard.operators.empty import EmptyOperator

@dag(schedule="0 2 * * *", start_date=datetime(2026, 3, 1))
def first():
    @task
    def extract(ds=None):
        print(ds)
        return {"rows": 3}

    @task(retries=1)
    def load(batch):
        raise ValueError(batch)

    load(extract()) >> EmptyOperator(task_id="publish")

first()
"""
EVERYDAY = """
base64 calendar csv decimal difflib fractions graphlib hashlib importlib.resources logging pprint sqlite3 statistics
string textwrap uuid zoneinfo _strptime encodings.ascii encodings.latin_1 encodings.unicode_escape encodings.utf_8_sig
croniter dateutil.parser jinja2.nativetypes jinja2.sandbox pendulum
"""

worker = import_module("dagschool.worker")
worker._respond(worker.handle, {"op": "python", "source": FIRST_CELL})
first = list(sys.modules)

ours = import_module("pkgutil").walk_packages(sys.modules["dagschool"].__path__, "dagschool.", onerror=lambda _: None)
for name in [*(module.name for module in ours), *EVERYDAY.split()]:
    with import_module("contextlib").suppress(Exception):  # Such as a module for notebooks, which needs IPython.
        import_module(name)

with open("/tmp/out", "w") as out:  # noqa: PTH123
    json.dump({"first": first, "later": list(sys.modules)}, out)

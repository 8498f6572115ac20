"""Runs in Pyodide: lists the modules that a first cell loads, and then those that the rest of the course does."""

import json
import sys
from importlib import import_module

sys.path += ["/lib/libraries.zip", "/lib/dagschool.zip"]

FIRST_CELL = """
import pendulum
from airflow.sdk import dag, task
from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.timetables.interval import CronDataIntervalTimetable

@dag(schedule=CronDataIntervalTimetable("0 2 * * 1-5", "UTC"), start_date=pendulum.datetime(2026, 3, 1, tz="UTC"))
def first():
    @task
    def extract(ds=None, logical_date=None):
        print(ds, logical_date, SqliteHook().get_first("SELECT 1"))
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
RARE = {"dagschool.sdk.event_loop"}  # It needs asyncio, which is as large as the rest together.

sought = set(sys.modules)


class ImportRecorder:
    """A module whose import fails, such as one for Windows, is needed too: it has to be there to fail."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        sought.add(name)


sys.meta_path.insert(0, ImportRecorder())
worker = import_module("dagschool.worker")
worker._respond(worker.handle, {"op": "python", "source": FIRST_CELL})
loaded, first = list(sys.modules), list(sought)

ours = import_module("pkgutil").walk_packages(sys.modules["dagschool"].__path__, "dagschool.", onerror=lambda _: None)
for name in [*(module.name for module in ours if module.name not in RARE), *EVERYDAY.split()]:
    with import_module("contextlib").suppress(Exception):  # Such as a module for notebooks, which needs IPython.
        import_module(name)

with open("/tmp/out", "w") as out:  # noqa: PTH123
    json.dump({"loaded": loaded, "first": first, "later": list(sought)}, out)

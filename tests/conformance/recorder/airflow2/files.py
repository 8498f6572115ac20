"""Parses a DAG file. As in Dagschool, Airflow 3's import paths lead to Airflow 2's own classes."""

import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType

from airflow import settings
from airflow.models import DagBag
from airflow.serialization.serialized_objects import SerializedDAG

PATH = Path(settings.DAGS_FOLDER, "dag.py")
SDK_HOMES = {
    "airflow": "DAG XComArg",
    "airflow.decorators": "dag task task_group setup teardown",
    "airflow.hooks.base": "BaseHook",
    "airflow.models": "BaseOperator Connection Variable",
    "airflow.models.baseoperator": "chain chain_linear cross_downstream",
    "airflow.models.param": "Param",
    "airflow.notifications.basenotifier": "BaseNotifier",
    "airflow.operators.branch": "BaseBranchOperator",
    "airflow.operators.python": "get_current_context",
    "airflow.sensors.base": "BaseSensorOperator PokeReturnValue",
    "airflow.timetables.events": "EventsTimetable",
    "airflow.timetables.interval": "CronDataIntervalTimetable DeltaDataIntervalTimetable",
    "airflow.timetables.trigger": "CronTriggerTimetable DeltaTriggerTimetable",
    "airflow.utils.context": "Context",
    "airflow.utils.edgemodifier": "Label",
    "airflow.utils.task_group": "TaskGroup",
    "airflow.utils.template": "literal",
    "airflow.utils.trigger_rule": "TriggerRule",
}
STANDARD = """operators.bash operators.branch operators.datetime operators.empty operators.latest_only operators.python
    operators.weekday sensors.date_time sensors.python sensors.time_delta sensors.weekday utils.weekday"""


class Refused(Exception):
    """Airflow does not accept the file."""


class Unplayable(Exception):
    """The recorder cannot put this scenario to Airflow."""


def _add_new_paths():
    sdk = sys.modules["airflow.sdk"] = ModuleType("airflow.sdk")
    for home, names in SDK_HOMES.items():
        vars(sdk).update({name: getattr(import_module(home), name) for name in names.split()})
    sys.modules["airflow.sdk.exceptions"] = import_module("airflow.exceptions")
    sys.modules["airflow.providers.standard.sensors.time"] = import_module("airflow.sensors.time_sensor")
    for name in STANDARD.split():
        sys.modules[f"airflow.providers.standard.{name}"] = import_module(f"airflow.{name}")


def parse(source, dag_id=None):
    for stale in PATH.parent.glob("__pycache__/*"):
        stale.unlink()
    PATH.parent.mkdir(exist_ok=True)
    PATH.write_text(source)
    bag = DagBag(PATH, include_examples=False, safe_mode=False)
    if bag.import_errors:
        error = next(iter(bag.import_errors.values())).strip().splitlines()[-1]
        lacks_a_new_name = "airflow.sdk" in error or "airflow.providers" in error
        raise (Unplayable if lacks_a_new_name else Refused)(error[:300])
    if not bag.dags:
        raise Refused("The file defines no DAG.")
    dag = bag.dags[dag_id or next(iter(bag.dags))]
    try:
        SerializedDAG.to_dict(dag)
    except Exception as error:
        raise Refused(f"{type(error).__name__}: {error}") from None
    return dag


_add_new_paths()

"""Parses a DAG file. As in Dagschool, Airflow 3's import paths lead to Airflow 2's own classes."""

import re
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType

from airflow import settings
from airflow.models import DagBag, Variable
from airflow.serialization.serialized_objects import SerializedDAG

PATH = Path(settings.DAGS_FOLDER, "dag.py")
SDK_HOMES = {
    "airflow": "DAG XComArg",
    "airflow.decorators": "dag task task_group setup teardown",
    "airflow.datasets.metadata": "Metadata",
    "airflow.hooks.base": "BaseHook",
    "airflow.models": "BaseOperator Connection",
    "airflow.models.baseoperator": "chain chain_linear cross_downstream",
    "airflow.models.param": "Param",
    "airflow.models.skipmixin": "SkipMixin",
    "airflow.notifications.basenotifier": "BaseNotifier",
    "airflow.operators.branch": "BaseBranchOperator",
    "airflow.operators.python": "get_current_context",
    "airflow.sensors.base": "BaseSensorOperator PokeReturnValue",
    "airflow.timetables.events": "EventsTimetable",
    "airflow.timetables.interval": "CronDataIntervalTimetable DeltaDataIntervalTimetable",
    "airflow.timetables.trigger": "CronTriggerTimetable DeltaTriggerTimetable",
    "airflow.utils.context": "Context",
    "airflow.utils.edgemodifier": "Label",
    "airflow.utils.state": "DagRunState TaskInstanceState",
    "airflow.utils.task_group": "TaskGroup",
    "airflow.utils.template": "literal",
    "airflow.utils.trigger_rule": "TriggerRule",
    "airflow.utils.weight_rule": "WeightRule",
}
STANDARD = """operators.bash operators.branch operators.datetime operators.empty operators.latest_only operators.python
    operators.weekday sensors.date_time sensors.python sensors.time_delta sensors.weekday utils.weekday"""


class Refused(Exception):
    """Airflow does not accept the file."""


class Unplayable(Exception):
    """The recorder cannot put this scenario to Airflow."""


class SdkVariable:
    """`airflow.sdk.Variable` has another name for the default."""

    set, delete = Variable.set, Variable.delete

    @staticmethod
    def get(key, *args, **kwargs):
        return Variable.get(key, *args, **{name.replace("default", "default_var"): v for name, v in kwargs.items()})


def _add_new_paths():
    sdk = sys.modules["airflow.sdk"] = ModuleType("airflow.sdk")
    sdk.Variable = SdkVariable
    for home, names in SDK_HOMES.items():
        vars(sdk).update({name: getattr(import_module(home), name) for name in names.split()})
    sdk.Asset, sdk.timezone = import_module("airflow.datasets").Dataset, import_module("airflow.utils.timezone")
    sys.modules["airflow.sdk.exceptions"] = import_module("airflow.exceptions")
    sys.modules["airflow.providers.standard.sensors.time"] = import_module("airflow.sensors.time_sensor")
    for name in STANDARD.split():
        sys.modules[f"airflow.providers.standard.{name}"] = import_module(f"airflow.{name}")


def import_again(dag_id):
    """As a worker does for each try."""
    return DagBag(PATH, include_examples=False, safe_mode=False).dags[dag_id]


def parse(source, dag_id=None):
    for stale in PATH.parent.glob("__pycache__/*"):
        stale.unlink()
    PATH.parent.mkdir(exist_ok=True)
    PATH.write_text(source)
    bag = DagBag(PATH, include_examples=False, safe_mode=False)
    if bag.import_errors:
        error = next(iter(bag.import_errors.values())).strip().splitlines()[-1]
        lacks_a_new_name = re.match(
            r"(Import|ModuleNotFound)Error.*(airflow\.(sdk|providers|task\.)|WaitSensor)", error
        )
        lacks_a_new_name = lacks_a_new_name or "Dataset.__init__()" in error  # an Asset takes more arguments
        raise (Unplayable if lacks_a_new_name else Refused)(error[:600])
    if not bag.dags:
        raise Refused("The file defines no DAG.")
    dag = bag.dags[dag_id or next(iter(bag.dags))]
    try:
        SerializedDAG.to_dict(dag)
    except Exception as error:
        raise Refused(f"{type(error).__name__}: {error}") from None
    return dag


_add_new_paths()

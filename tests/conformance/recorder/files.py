"""Parses a DAG file as the DAG processor does."""

import os
from itertools import dropwhile
from pathlib import Path
from unittest.mock import patch

from airflow import settings
from airflow.dag_processing.dagbag import BundleDagBag, sync_bag_to_db
from airflow.models import Variable
from airflow.serialization.serialized_objects import DagSerialization
from airflow.utils.session import create_session
from sqlalchemy import select

BUNDLE = "dags-folder"
PATH = Path(settings.DAGS_FOLDER, "dag.py")


class Refused(Exception):
    """Airflow does not accept the file, or a step of the scenario."""


class Unplayable(Exception):
    """The recorder cannot put this scenario to Airflow."""


def parse(source):
    # Python knows a cached module by its size and time of change, which two versions of a file can share.
    for stale in PATH.parent.glob("__pycache__/*"):
        stale.unlink()
    PATH.parent.mkdir(exist_ok=True)
    PATH.write_text(source)
    # While it parses, Airflow asks a supervisor for Variables. There is none here, so they go by the environment.
    with create_session() as session:
        variables = {f"AIRFLOW_VAR_{each.key.upper()}": each.val for each in session.scalars(select(Variable))}
    with patch.dict(os.environ, variables):
        bag = BundleDagBag(dag_folder=PATH, bundle_path=PATH.parent, bundle_name=BUNDLE, safe_mode=False)
    if bag.import_errors:
        raise Refused(_last_error(next(iter(bag.import_errors.values()))))
    if not bag.dags:
        raise Refused("The file defines no DAG.")
    return bag


def _last_error(traceback):
    """Its message may have several lines, and no frame follows it."""
    lines = traceback.strip().splitlines()
    frames = [number for number, line in enumerate(lines) if line.startswith('  File "')]
    after = dropwhile(lambda line: line.startswith(" "), lines[frames[-1] if frames else 0 :])
    return " ".join(after)[:300]


def store(bag):
    for dag in bag.dags.values():
        try:
            DagSerialization.to_dict(dag)
        except Exception as error:
            raise Refused(f"{type(error).__name__}: {error}") from None
    sync_bag_to_db(bag, BUNDLE, None)

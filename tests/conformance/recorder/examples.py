"""The example DAG files that ship with Airflow and its standard provider, and the task ids that Airflow gives them."""

from pathlib import Path

import airflow
from airflow.dag_processing.dagbag import DagBag
from airflow.providers import standard


def answer():
    files = {}
    for package in airflow, standard:
        for dag in DagBag(dag_folder=Path(package.__file__).with_name("example_dags")).dags.values():
            files.setdefault(dag.fileloc, {})[dag.dag_id] = sorted(dag.task_ids)
    return files

"""The Airflow look-alike that turns a DAG file into a graph, and runs its task code."""

from dagschool.sdk.loader import DagFile, load

__all__ = ["DagFile", "load"]

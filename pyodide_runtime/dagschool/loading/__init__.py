"""Turns a project into DAGs: the import hook, the loader, and stand-ins for what is not here."""

from dagschool.loading.dag_bag import DagBag, DagFile, LoadedDag
from dagschool.loading.loader import LoadOptions, load
from dagschool.loading.project import Project

__all__ = ["DagBag", "DagFile", "LoadOptions", "LoadedDag", "Project", "load"]

"""Which `ti`, `dag_run` and context a version of Airflow gives a task."""

from functools import cache
from typing import NamedTuple

from dagschool.execution.context import DATED_CONTEXT, UNDATED_CONTEXT, Entries, LazyContext
from dagschool.execution.dag_run import DagRun
from dagschool.execution.task_instance import TaskInstance
from dagschool.versions import Version


class Models(NamedTuple):
    task_instance: type[TaskInstance]
    dag_run: type[DagRun]
    entries: Entries

    def context(self, ti: TaskInstance) -> LazyContext:
        return LazyContext(ti, self.entries if ti.own_run.logical_date else UNDATED_CONTEXT)


@cache
def models_for(version: Version) -> Models:
    if not version.tasks_read_the_database:
        return Models(TaskInstance, DagRun, DATED_CONTEXT)
    from dagschool.execution import airflow2

    return Models(airflow2.TaskInstanceRow, airflow2.DagRunRow, airflow2.CONTEXT)

"""Says what an upgrade from Airflow 2.11 to 3.4 changes for a DAG. It calls no task code."""

from collections.abc import Iterator
from dataclasses import replace

from dagschool.analysis.code import Code
from dagschool.analysis.context import ContextReads
from dagschool.engine.explain import names
from dagschool.errors import Refusal
from dagschool.loading import DagBag, LoadedDag, LoadOptions, Project, load
from dagschool.migration.renames import required_renames
from dagschool.migration.scheduling import schedule_changes
from dagschool.migration.states import state_changes
from dagschool.protocol.review import DagUpgrade
from dagschool.simulation.notes import grouped
from dagschool.versions import AIRFLOW_2, AIRFLOW_3, AIRFLOW_3_WITH_OLD_NAMES

LIMITS_NOTE = (
    "This cannot see your airflow.cfg, plugins, or what an operator of a provider does inside. It assumes default "
    "settings, and misses names that are built at run time. Imports that are only deprecated are left out: "
    "`ruff check --preview --select AIR` lists those, and fixes most."
)


def load_for_upgrade(project: Project, options: LoadOptions) -> DagBag:
    return load(project, replace(options, version=AIRFLOW_2, fallback=AIRFLOW_3))


def upgrade_dags(project: Project, options: LoadOptions, old: DagBag) -> Iterator[DagUpgrade]:
    """For the DAGs of one file, as `load_for_upgrade` gave them."""
    new, failure = DagBag([]), ""
    try:
        new = load(project, replace(options, version=AIRFLOW_3_WITH_OLD_NAMES, fallback=None)) if old.dags else new
    except Refusal as refusal:
        failure = f" {refusal.with_line()}"
    for loaded in old.dags.values():
        if loaded.version is AIRFLOW_2:
            yield _compared(loaded, new.dags.get(loaded.dag_id), failure)
        else:
            yield {"dag_id": loaded.dag_id, "changes": [], "gaps": [], "notes": grouped(loaded.file.notes)}


def _compared(old: LoadedDag, new: LoadedDag | None, failure: str) -> DagUpgrade:
    code, gaps = Code(old), list[str]()
    reader = ContextReads(old, code)
    reads = [*(read for task in old.dag.tasks for read in reader.of_task(task)), *reader.of_callbacks()]
    changes = list(required_renames(old, reads))
    if new:
        changes += [*schedule_changes(old, new, reads), *state_changes(old, new, code, gaps)]
    else:
        gaps.append(f"Its behaviour was not compared, as Airflow 3 would not load it even with the new names.{failure}")
    if absent := list(reader.absent_templates):
        gaps.append(f"These templates are not here, so they were not read: {names(absent)}.")
    if unread := [
        task.task_id for task in old.dag.tasks if "python_callable" in task.arguments and not code.main(task)
    ]:
        gaps.append(f"The code of {names(unread)} could not be read.")
    distinct = {(each["file"], each["line"] or 0, each["kind"], each["message"]): each for each in changes}
    ordered = [distinct[key] for key in sorted(distinct, key=lambda key: key[:2])]
    notes = [note for note in old.file.notes if note.kind != "info"]
    return {"dag_id": old.dag_id, "changes": ordered, "gaps": gaps, "notes": grouped(notes)}

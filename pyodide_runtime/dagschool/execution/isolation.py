"""Gives each try what a process of its own would: the file as it was loaded, and nothing that another try left.

Airflow imports the file again for each try, which takes quadratic time. Here tries share one until it is changed.
"""

import os
import sys
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from types import ModuleType
from typing import Any

from dagschool.errors import Refusal
from dagschool.execution.snapshot import IMMUTABLE, Snapshot
from dagschool.loading import DagFile, LoadedDag, environ
from dagschool.loading.imports import activated
from dagschool.loading.modules import project_modules
from dagschool.sdk.abstract_operator import SETTINGS, AbstractOperator
from dagschool.sdk.environment import FIXED_DATE, Environment, Note

MAX_REIMPORTED_TASKS = 500_000
_UNSET = object()
# What a task holds for the graph's sake, and what each try gets a copy of.
_IGNORED = {
    "_dag",
    "task_group",
    "upstream_task_ids",
    "downstream_task_ids",
    "location",
    "params",
    "start_date",
    "end_date",
}

_OWN_CONTAINERS = SETTINGS | {"op_args", "op_kwargs"}  # Airflow's own, which matter only for what they hold


class Processes:
    """Hands out imports of the files, and keeps the one in use active."""

    def __init__(self) -> None:
        self.variables: dict[str, str] = {}
        self.notes: dict[Note, None] = {}
        self.active: Environment | None = None
        self._activation = ExitStack()
        self._reimported = 0

    def activate(self, file: DagFile) -> Environment:
        environment = file.environment
        if environment is not self.active:
            self.deactivate()
            environment.variables, environment.notes = self.variables, self.notes
            self._activation.enter_context(activated(environment))
            self.active = environment
        return environment

    def deactivate(self) -> None:
        self._activation.close()
        self.active = None

    def start(self, loaded: LoadedDag, task_id: str) -> "Process":
        file = loaded.file
        copy = file.unchanged_copies.pop() if file.unchanged_copies else self._reimport(file)
        if any(self.variables.get(key) != value for key, value in copy.variables_at_import.items()):
            copy = self._reimport(file)
        if loaded.dag_id not in copy.dags or task_id not in copy.dags[loaded.dag_id].dag.task_dict:
            message = f"The file is imported again for a try, as on Airflow, and then defines no task {task_id}."
            raise Refusal.at(loaded.dag.location, f"{message} Make its ids the same each time.")
        return Process(self, file, copy, copy.dags[loaded.dag_id].dag.task_dict[task_id])

    def _reimport(self, file: DagFile) -> DagFile:
        if not file.reload:
            return file
        self._reimported += sum(len(loaded.graph.tasks) for loaded in file.dags.values())
        if self._reimported > MAX_REIMPORTED_TASKS:
            raise Refusal(
                "Tasks change the file's variables, so it is imported again for each try. That may build at most "
                f"{MAX_REIMPORTED_TASKS:,} tasks in all. Keep what a task changes inside its function."
            )
        self.deactivate()
        copy = file.reload(FIXED_DATE, self.variables)
        copy.environment.variables_read = file.environment.variables_read
        return copy


def _snapshot_for(copy: DagFile, task: AbstractOperator) -> Snapshot:
    """One that was taken for an earlier try still holds, as an import that has changed is not used again."""
    dag, snapshots = task.dag, copy.snapshots
    if (name := (dag.dag_id, task.task_id)) not in snapshots:
        roots = _roots_of(task)
        if (key := tuple(map(id, roots.values()))) not in snapshots:  # tasks that hold the same things share one
            snapshots[key] = Snapshot(copy.environment, roots)
        snapshots[name] = snapshots[key]
    found: Snapshot = snapshots[name]
    return found


def _roots_of(task: AbstractOperator) -> dict[str, object]:
    """What the task holds that may have a state."""
    dag = task.dag
    held = {**vars(task), "its class": task.operator_class, "macros": dag.user_defined_macros}
    held |= {"filters": dag.user_defined_filters, "callback": dag.on_success_callback, "alert": dag.on_failure_callback}
    return {
        name: value
        for name, value in held.items()
        if type(value) not in IMMUTABLE and name not in _IGNORED and (name not in _OWN_CONTAINERS or value)
    }


class Process:
    """One try's use of one import. It lasts through the pokes of a sensor that keeps its slot."""

    def __init__(self, processes: Processes, file: DagFile, copy: DagFile, task: AbstractOperator) -> None:
        self.task, self.environment = task, processes.activate(copy)
        self._processes, self._file, self._copy = processes, file, copy
        self._snapshot = _snapshot_for(copy, task)
        self._restore_copies = None if file.reload else self._snapshot.copies()
        self._library_attributes = self._snapshot.library_attributes()
        self._own_attributes: list[object] | None = None
        self._own_environ: Mapping[str, str | None] | None = None
        # Otherwise each built-in sensor that is waiting would cost an import of the file.
        self._shares_copy = not self._snapshot.reaches_own_code
        if self._shares_copy:
            file.unchanged_copies.append(copy)

    def resume(self, exported: Callable[[], Mapping[str, str]]) -> None:
        """Libraries cannot be imported again, so what the try does to them is put in place only while it runs."""
        self._processes.activate(self._copy)
        self._modules = set(sys.modules) if self.environment.root else None
        self._environ = environ.snapshot()
        if self._snapshot.libraries:  # nothing else can read the environment
            self._folder = os.getcwd()  # noqa: PTH109
            environ.apply(exported() if self._own_environ is None else self._own_environ)
            self._attributes = self._swap_attributes(self._own_attributes)

    def suspend(self) -> None:
        self._own_environ = environ.restore(self._environ)
        if self._snapshot.libraries:
            self._own_attributes = self._swap_attributes(self._attributes)
            os.chdir(self._folder)
        if self._modules is not None and len(self._modules) != len(sys.modules):
            for name in project_modules(sys.modules.keys() - self._modules):
                del sys.modules[name]

    def end(self) -> None:
        changed = self._snapshot.changed()
        for name in filter(None, changed):
            message = f"A task changes `{name}`, but each try is a process of its own, so no other try sees that."
            self.environment.note(f"{message} Return the value, or store it.", self.task.location)
        if self._restore_copies:
            self._restore_copies()
        copies = self._file.unchanged_copies
        if not changed and not self._shares_copy:
            copies.append(self._copy)
        elif changed and self._shares_copy:
            copies[:] = [copy for copy in copies if copy is not self._copy]

    def _swap_attributes(self, values: list[Any] | None) -> list[object]:
        present = [namespace.get(name, _UNSET) for namespace, name in self._library_attributes]
        for (namespace, name), old, new in zip(self._library_attributes, present, values or (), strict=False):
            if old is not new and not isinstance(old, ModuleType):  # a package keeps the modules imported into it
                namespace.pop(name) if new is _UNSET else namespace.update({name: new})
        return present

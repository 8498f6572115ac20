"""What loading gives: the files that were imported, their DAGs, and the errors of the others."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from dagschool.engine.graph import Graph
from dagschool.errors import Refusal
from dagschool.loading.serialization import schedule_of, serialize
from dagschool.schedules import Schedule
from dagschool.sdk.dag import DAG
from dagschool.sdk.environment import Environment, Note
from dagschool.versions import Version

MAX_LISTED = 30


@dataclass(frozen=True, eq=False)
class LoadedDag:
    dag: DAG  # the file's own object, which holds the task code
    graph: Graph
    schedule: Schedule
    file: DagFile

    @property
    def dag_id(self) -> str:
        return self.graph.dag_id

    @property
    def version(self) -> Version:
        return self.file.environment.version


class DagFile:
    """One import of one file. Make it while its environment is active."""

    def __init__(
        self,
        environment: Environment,
        dags: list[DAG],
        reload: Callable[..., DagFile] | None = None,
        value: str | None = None,
    ) -> None:
        self.environment = environment
        self.reload = reload  # imports it again at a given time. A DAG that a notebook built has no file to import
        self.value = value  # the repr of a closing expression
        self.dags: dict[str, LoadedDag] = {}
        for dag in dags:
            graph = serialize(dag, environment.version)
            self.dags[dag.dag_id] = LoadedDag(dag, graph, schedule_of(dag, graph), self)
        self.notes, self.variables = list(environment.notes), dict(environment.variables)
        self.reads_clock = environment.has_read_clock  # at its top level, whatever its tasks go on to do
        self.variables_at_import = {key: self.variables.get(key) for key in environment.variables_read}
        self.unchanged_copies = [self]  # imports of this file that no try has changed or is using
        self.snapshots: dict[object, Any] = {}  # of what each try can reach, for `execution.isolation`


@dataclass(frozen=True)
class DagBag:
    files: list[DagFile]
    import_errors: list[Refusal] = field(default_factory=list)

    @classmethod
    def of_one(cls, loaded: LoadedDag) -> DagBag:
        """To play a DAG alone, at a cost that does not grow with the rest of its file."""
        file = copy(loaded.file)
        file.dags = {loaded.dag_id: loaded}
        return cls([file])

    @cached_property
    def dags(self) -> dict[str, LoadedDag]:
        return {dag_id: loaded for file in self.files for dag_id, loaded in file.dags.items()}

    def resolve_repeated_ids(self) -> None:
        """A DAG that one file imports from another is listed once. Two that merely share an id get a note."""
        kept: dict[str, LoadedDag] = {}
        every = [loaded for file in self.files for loaded in file.dags.values()]
        for loaded in sorted(every, key=lambda each: each.dag.location.file != each.file.environment.filename):
            first = kept.setdefault(loaded.dag_id, loaded)
            if first is loaded:
                continue
            if first.dag.location == loaded.dag.location:
                del loaded.file.dags[loaded.dag_id]
                continue
            for one, other in ((first, loaded), (loaded, first)):
                message = (
                    f"{other.file.environment.filename} has a DAG with the id {one.dag_id} too. Airflow keeps only one."
                )
                one.file.notes.append(Note(message, one.dag.location.line, "shape", one.dag.location.file))

    def pick(self, dag_id: str | None = None) -> LoadedDag:
        """The DAG with this id, or the first."""
        if loaded := self.dags.get(dag_id or next(iter(self.dags), "")):
            return loaded
        if self.dags:
            holder = "file" if len(self.files) == 1 else "folder"
            raise Refusal(f"The {holder} has no DAG named {dag_id}. It has {', '.join(list(self.dags)[:MAX_LISTED])}.")
        if self.import_errors:
            raise self.import_errors[0]
        uncalled = sorted(name for file in self.files for name in file.environment.uncalled)
        advice = [f" Call {name}() on the last line to make it." for name in uncalled]
        if any(note.kind == "stand_in" for file in self.files for note in file.notes):
            advice.append(" If a module that is not here makes it, give the DAGs folder that holds both.")
        raise Refusal(f"The file defines no DAG.{''.join(advice[:1])}")

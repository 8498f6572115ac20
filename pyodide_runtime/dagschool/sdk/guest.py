"""The surroundings of one DAG file while its code runs: what it is building, and what it can see."""

from __future__ import annotations

import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from types import FrameType, ModuleType
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from pathlib import Path

    from dagschool.errors import Refusal
    from dagschool.sdk.dag import DAG
    from dagschool.sdk.groups import TaskGroup
    from dagschool.sdk.lenient.tasks import Call
    from dagschool.sdk.running.task_instance import TaskInstance
    from dagschool.sdk.setup_teardown import Scope

# "Now" while a file loads, and the date of a run that has no other. No result depends on today's date.
FIXED_DATE = datetime(2026, 3, 13, tzinfo=UTC)
MOST_TASKS = 20_000


# What must change for Airflow 3; what was replaced; where that may have decided the graph; what was left out.
NoteKind = Literal["info", "change", "stand_in", "shape", "not_simulated"]


class Note(NamedTuple):
    message: str
    line: int | None
    kind: NoteKind = "info"


@dataclass(eq=False)
class Guest:
    filename: str = "dag.py"
    module_name: str = "dag_file"
    folder: Path | None = None  # where the file's own modules and templates are, if it is on disk
    variables: dict[str, str] = field(default_factory=dict)
    variables_read: dict[str, None] = field(default_factory=dict)
    most_tasks: int = MOST_TASKS  # in one DAG
    airflow2: bool = False
    lenient: bool = False  # see the package of that name
    missing_calls: list[Call] = field(default_factory=list)
    now: datetime = FIXED_DATE
    notes: dict[Note, None] = field(default_factory=dict)
    modules: dict[str, ModuleType] = field(default_factory=dict)
    dags: list[DAG] = field(default_factory=list)
    uncalled: set[str] = field(default_factory=set)  # @dag functions that have made no DAG yet
    open_dags: list[DAG] = field(default_factory=list)
    open_groups: list[TaskGroup] = field(default_factory=list)
    open_scopes: list[Scope] = field(default_factory=list)  # each open `with setup >> teardown:`
    ti: TaskInstance | None = None  # the try in progress
    refusal: Refusal | None = None  # what it used that is not simulated, kept in case its code catches the error

    def line(self) -> int | None:
        """The line of the DAG file that is running."""
        frame: FrameType | None = sys._getframe(1)
        while frame and frame.f_globals.get("__name__") != self.module_name:
            frame = frame.f_back
        return frame.f_lineno if frame else None

    def note(self, message: str, line: int | None = None, kind: NoteKind = "info") -> None:
        self.notes[Note(message, line or self.line(), kind)] = None

    def owns(self, namespace: Mapping[str, object]) -> bool:
        """Whether these globals are the DAG file's, or those of a module that lies beside it."""
        name = str(namespace.get("__name__"))
        if name == self.module_name:
            return True
        file, package = str(namespace.get("__file__")), name.partition(".")[0]
        return self.folder is not None and file.startswith(str(self.folder / package))


guests: list[Guest] = []


def current() -> Guest:
    if not guests:
        raise RuntimeError("Dagschool's Airflow look-alike works only in code that Dagschool loads.")
    return guests[-1]

"""The surroundings of one DAG file while its code runs: what it is building, and what it can see."""

import ast
import sys
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any, NamedTuple

from dagschool.errors import Location, Refusal
from dagschool.protocol.dags import NoteKind
from dagschool.sdk.types import TaskInstance
from dagschool.versions import AIRFLOW_3, Version

# "Now" while a file loads, and the date of a run that has no other. No result depends on today's date.
FIXED_DATE = datetime(2026, 3, 13, tzinfo=UTC)
MAX_TASKS = 20_000
PROJECT_MODULE = "__project_module__"  # a global that marks the modules of a project


class Note(NamedTuple):
    message: str
    line: int | None
    kind: NoteKind
    file: str


class StrictPolicy:
    """What happens when a file needs something that is not here: it is refused.

    This is the one seam for stand-ins. `loading.stand_ins` has the subclass that carries on instead.
    """

    @classmethod
    def import_file(cls, attempt: Callable[[Any, Version | None], Any]) -> Any:
        """`attempt` imports the file under a policy, and under one version if it is given one."""
        return attempt(cls, None)

    def failure(self, refusal: Refusal) -> Refusal:
        return refusal

    @staticmethod
    def rewrite(tree: ast.Module) -> ast.Module:
        return tree

    def before_loading(self, namespace: dict[str, Any]) -> None:
        pass

    def after_loading(self, dags: list[Any]) -> None:
        pass

    def failed_import(self, error: ImportError, name: str, wanted: Sequence[str], attempt: Callable[..., Any]) -> Any:
        raise error

    def missing_name(self, error: AttributeError, module: str, name: str) -> Any:
        raise error

    def missing_operator(self, name: str, what: str) -> Any:
        """The class of an operator that is not simulated."""
        raise not_simulated(what)

    def unsupported(self, what: str) -> Any:
        """The value of something that Airflow has, and that is not simulated."""
        raise not_simulated(what)

    def unset_variable(self, key: str, has_default: bool) -> str | None:
        return None

    def connection_fields(self, conn_id: str) -> dict[str, Any]:
        return {}

    def missing_dag(self, dag_id: str) -> bool:
        """Whether a task that waits for or triggers this DAG, which is not in the project, succeeds all the same."""
        return False

    def missing_template(self, error: OSError, name: str, task: Any) -> str:
        raise error

    def missing_output(self, task: Any) -> Any:
        """What is mapped over in place of the output of a task that returned none."""

    def arguments(self, given: dict[str, Any], known: Collection[str] | None = None) -> dict[str, Any]:
        """Those of a DAG, a group or a task."""
        return given

    def mapped_items(self, items: object) -> Any:
        return items

    def reject(self, error: Exception, location: Location | None = None) -> None:
        """For a mistake that leaves the graph as it is."""
        raise error


@dataclass(eq=False)
class Environment:
    filename: str = "dag.py"  # relative to the root
    module_name: str = "dag_file"
    root: Path | None = None  # the project's DAGs folder
    import_paths: Sequence[str] = ()  # that, and the other folders that its modules are in
    packages: Mapping[str, str] = field(default_factory=dict)  # the folders around it, by name
    sources: dict[str, str] = field(default_factory=dict)  # of the file and those modules, by path from the root
    version: Version = AIRFLOW_3
    policy: StrictPolicy = field(default_factory=StrictPolicy)
    max_tasks: int = MAX_TASKS  # in one DAG
    now: datetime = FIXED_DATE
    has_read_clock: bool = False
    variables: dict[str, str] = field(default_factory=dict)
    variables_read: dict[str, None] = field(default_factory=dict)
    notes: dict[Note, None] = field(default_factory=dict)
    modules: dict[str, ModuleType] = field(default_factory=dict)  # the file, and those of the project that it imported
    environ: dict[str, str | None] = field(default_factory=dict)  # what its top level did to `os.environ`
    dags: list[Any] = field(default_factory=list)
    old_arguments: dict[tuple[str, Location], None] = field(default_factory=dict)  # Airflow 2's, and where each is used
    uncalled: set[str] = field(default_factory=set)  # @dag functions that have made no DAG yet
    # The `with` blocks that are open: of a DAG, of a task group, and of `setup >> teardown`.
    open_dags: list[Any] = field(default_factory=list)
    open_groups: list[Any] = field(default_factory=list)
    open_scopes: list[Any] = field(default_factory=list)
    ti: TaskInstance | None = None  # the try in progress
    refusal: Refusal | None = None  # what it used that is not simulated, kept in case its code catches the error

    @property
    def folder(self) -> Path | None:
        """Where the DAG file is, and so its templates."""
        return self.root and (self.root / self.filename).parent

    def location(self) -> Location:
        """The line of the project that is running. For an operator of its own, that is where it is called."""
        frame: FrameType | None = sys._getframe(1)
        while frame:
            code = frame.f_code
            is_helper = code.co_filename in self.sources
            if (is_helper or frame.f_globals.get("__name__") == self.module_name) and not (
                code.co_name == "__init__" and hasattr(type(frame.f_locals.get("self")), "template_fields")
            ):
                return Location(code.co_filename if is_helper else self.filename, frame.f_lineno)
            frame = frame.f_back
        return Location(self.filename)

    def note(self, message: str, location: Location | None = None, kind: NoteKind = "info") -> Note:
        file, line = location or self.location()
        self.notes[note := Note(message, line, kind, file)] = None
        return note

    def owns(self, namespace: Mapping[str, object]) -> bool:
        """Whether these globals are the DAG file's, or those of another module of its project."""
        return namespace.get("__name__") == self.module_name or PROJECT_MODULE in namespace


active: list[Environment] = []  # a stack, as a notebook's cell can load a file


def current() -> Environment:
    """For the names that a DAG file calls, which cannot be handed their environment."""
    if not active:
        raise RuntimeError("Dagschool's Airflow look-alike works only in code that Dagschool loads.")
    return active[-1]


def not_simulated(what: str) -> Refusal:
    here = current()
    here.refusal = Refusal.at(here.location(), f"Dagschool does not simulate {what}, and will not guess its effect.")
    return here.refusal

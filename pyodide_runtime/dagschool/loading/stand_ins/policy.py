"""Carries on where strict loading would refuse, and notes each time that it does."""

import ast
import sys
from collections.abc import Callable, Collection, Sequence
from typing import Any

from dagschool.errors import Location, Refusal
from dagschool.loading.stand_ins.calls import HELPERS
from dagschool.loading.stand_ins.guesses import Attempt, FailedAfterGuess, import_with_other_guesses
from dagschool.loading.stand_ins.imports import import_with_stand_ins
from dagschool.loading.stand_ins.rewriting import Rewriter
from dagschool.loading.stand_ins.settings import usable_arguments
from dagschool.loading.stand_ins.state import StandInState
from dagschool.loading.stand_ins.tasks import add_remaining_tasks, stand_in_class
from dagschool.loading.stand_ins.unknown import TEXT_PREFIX, Unknown, as_items, note_default
from dagschool.sdk.environment import current


class StandIns(StandInState):
    @classmethod
    def import_file(cls, attempt: Attempt) -> Any:
        return import_with_other_guesses(attempt, cls, (_GuessSetAndPassing, _Empty, _Set))

    def failure(self, refusal: Refusal) -> Refusal:
        notes = list(current().notes)
        causes = [note for note in notes if note.kind == "shape"] or [note for note in notes if note in self.guesses]
        is_named = TEXT_PREFIX in str(refusal) or Unknown.__name__ in str(refusal)
        if not causes and is_named:
            causes = [note._replace(kind="shape") for note in notes if note.kind == "stand_in"]
        return FailedAfterGuess(refusal, causes[-1]) if causes else refusal

    @staticmethod
    def rewrite(tree: ast.Module) -> ast.Module:
        Rewriter().visit(tree)
        return tree

    def before_loading(self, namespace: dict[str, Any]) -> None:
        namespace.update(HELPERS)

    def after_loading(self, dags: list[Any]) -> None:
        add_remaining_tasks(self.calls, dags)
        for dag in (dag for dag in dags if not dag.tasks and self.calls):
            message = f"{dag.dag_id} has no tasks. A function that is not here may be what makes them."
            current().note(message, dag.location, kind="shape")
        for task in (task for dag in dags for task in dag.tasks if TEXT_PREFIX in task.task_id):
            current().note("Part of this task's id comes from a stand-in.", task.location, kind="shape")

    def failed_import(self, error: ImportError, name: str, wanted: Sequence[str], attempt: Callable[..., Any]) -> Any:
        return import_with_stand_ins(name, wanted, attempt)

    def missing_name(self, error: AttributeError, module: str, name: str) -> Any:
        return getattr(__import__(module, sys._getframe(2).f_globals, fromlist=[name]), name)

    def missing_operator(self, name: str, what: str) -> Any:
        self.unsupported(what)
        return stand_in_class(name)

    def unsupported(self, what: str) -> Any:
        current().note(f"Dagschool does not simulate {what}. The result leaves it out.", kind="not_simulated")
        return Unknown(what)

    def unset_variable(self, key: str, has_default: bool) -> str | None:
        has_default &= self.has_defaults
        instead = "its default is used" if has_default else "a stand-in takes its place"
        note_default(f"The Variable {key} is not set, so {instead}.")
        return None if has_default else Unknown(key)

    def connection_fields(self, conn_id: str) -> dict[str, Any]:
        secrets = ("schema", "login", "password", "port", "extra", "extra_dejson")
        return {name: Unknown(f"{conn_id}.{name}") for name in secrets}

    def missing_dag(self, dag_id: str) -> bool:
        ti = current().ti
        message = f"The DAG {dag_id} is not here, so the task that needs it is taken to succeed."
        current().note(message, ti.task.location if ti else None, kind="stand_in")
        return True

    def missing_template(self, error: OSError, name: str, task: Any) -> str:
        current().note(f"The file {name} is not here, so it is taken to do nothing.", task.location, kind="stand_in")
        return "-- a stand-in"

    def missing_output(self, task: Any) -> Any:
        if not task.stand_in_behavior:
            return None
        message = f"{task.task_id} is a stand-in with no output, so what maps over it gets one item."
        current().note(message, task.location, kind="shape")
        return [{}]  # a dict, which suits `expand_kwargs` too

    def arguments(self, given: dict[str, Any], known: Collection[str] | None = None) -> dict[str, Any]:
        return usable_arguments(given, known)

    def mapped_items(self, items: object) -> Any:
        return as_items(items)

    def reject(self, error: Exception, location: Location | None = None) -> None:
        current().note(f"{str(error).rstrip('.')}. The result leaves that out.", location, kind="not_simulated")


class _GuessSetAndPassing(StandIns):
    is_true, passes_tests, length, has_defaults = True, True, 2, False


class _Empty(StandIns):
    is_true, passes_tests, length, has_defaults = False, False, 1, True


class _Set(StandIns):
    is_true, passes_tests, length, has_defaults = True, False, 1, False

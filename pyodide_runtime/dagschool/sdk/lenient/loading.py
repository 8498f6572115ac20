"""What the loader does before and after it runs a file leniently."""

import ast
from typing import Any

from dagschool.sdk import guest
from dagschool.sdk.dag import DAG
from dagschool.sdk.lenient.airflow2 import note_removed_context
from dagschool.sdk.lenient.calls import HELPERS
from dagschool.sdk.lenient.tasks import settle
from dagschool.sdk.lenient.unknown import TEXT_PREFIX


def before(tree: ast.AST, namespace: dict[str, Any]) -> None:
    note_removed_context(tree)
    namespace.update(HELPERS)


def after(dags: list[DAG]) -> None:
    settle(guest.current().missing_calls, dags)
    for task in (task for dag in dags for task in dag.tasks if TEXT_PREFIX in task.task_id):
        guest.current().note("Part of this task's id comes from a stand-in.", task.source_line, kind="shape")

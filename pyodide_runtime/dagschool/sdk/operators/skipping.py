"""How branches and short circuits decide what to skip."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from dagschool.sdk.abstract_operator import AbstractOperator
from dagschool.sdk.context import running_ti
from dagschool.sdk.dependencies import TaskNode
from dagschool.sdk.environment import current
from dagschool.sdk.exceptions import AirflowException, DownstreamTasksSkipped
from dagschool.sdk.operator import BaseOperator
from dagschool.sdk.types import Context, TaskInstance


def unchosen(branch: TaskNode, choice: object) -> list[str]:
    """The direct children that a branch skips: all but the chosen, and those below the chosen."""
    dag, followed = branch.dag, set()
    names = (
        [] if choice is None else choice if isinstance(choice, Iterable) and not isinstance(choice, str) else [choice]
    )
    for name in names:
        if name is None:
            raise AirflowException("The branch returned a list that holds None. Put only task ids in it.")
        if not isinstance(name, str):
            raise AirflowException(f"A branch must return a task id, a list of them or None, and not {name!r}.")
        if name not in dag.task_dict and name not in dag.task_group_dict:
            children = ", ".join(sorted(branch.downstream_task_ids))
            raise AirflowException(f"The branch chose {name!r}, which is not a task id. Its children are {children}.")
        for chosen in (dag.task_dict.get(name) or dag.task_group_dict[name]).roots:
            followed |= {chosen.task_id, *chosen.get_flat_relative_ids()}
    return sorted(branch.downstream_task_ids - followed)


def short_circuited(gate: AbstractOperator, all_the_way: bool) -> list[str]:
    """The tasks that a short circuit skips. It spares teardowns."""
    is_mapped = gate.is_mapped or (gate.task_group and gate.task_group.mapped_group)
    all_the_way = all_the_way and not (is_mapped and current().version.mapped_gates_skip_only_children)
    below = gate.get_flat_relatives() if all_the_way else gate.downstream_list
    return [task.task_id for task in below if not task.is_teardown]


class SkipMixin:
    def skip(self, *args: Any, **kwargs: Any) -> None:
        (_skip_in_run if current().version.tasks_read_the_database else skip_tasks)(*args, **kwargs)

    def skip_all_except(self, ti: TaskInstance, branch_task_ids: object) -> None:
        skipped = unchosen(ti.task, branch_task_ids)
        if children := ti.task.downstream_task_ids:
            _decide(ti, skipped, {"followed": sorted(children.difference(skipped))})


def skip_tasks(ti: TaskInstance, tasks: Iterable[BaseOperator]) -> None:
    if task_ids := [task.task_id for task in tasks]:
        _decide(ti, task_ids, {"skipped": task_ids})


def _skip_in_run(dag_run: object, execution_date: object, tasks: Iterable[BaseOperator], map_index: int = -1) -> None:
    """Airflow 2's signature."""
    skip_tasks(running_ti("skip()"), tasks)


def _decide(ti: TaskInstance, skipped: list[str], stored: dict[str, list[str]]) -> None:
    ti.xcom_push("skipmixin_key", stored)
    ti.skips = tuple(skipped)
    if skipped and ti.map_index < 0 and current().version.skipping_ends_the_try:
        raise DownstreamTasksSkipped


class BranchMixIn(SkipMixin):
    def do_branch(self, context: Context, branches_to_execute: Any) -> Any:
        self.skip_all_except(context["ti"], branches_to_execute)
        return branches_to_execute


class BaseBranchOperator(BaseOperator, BranchMixIn):
    task_kind = "branch"

    def choose_branch(self, context: Context) -> Any:
        raise NotImplementedError(f"{self.task_type} has no choose_branch() method.")

    def execute(self, context: Context) -> Any:
        return self.do_branch(context, self.choose_branch(context))

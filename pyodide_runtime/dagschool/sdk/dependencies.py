"""Every way to set a dependency: `>>`, `<<`, `set_downstream`, the chain helpers and labels."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import pairwise, product
from typing import Any, Self

from dagschool.engine.graph import reachable
from dagschool.sdk.unsupported import unsupported_attributes


@unsupported_attributes("task", "update_relative")
class DependencyMixin:
    """A task, a task's output, a group or a label."""

    @property
    def roots(self) -> Sequence[TaskNode]:
        """The tasks that an incoming dependency reaches."""
        raise NotImplementedError

    @property
    def leaves(self) -> Sequence[TaskNode]:
        """The tasks that an outgoing dependency leaves."""
        return self.roots

    @property
    def enclosing_group(self) -> Any:
        """The group that it is directly in."""
        return self.roots[0].task_group

    def set_downstream(self, task_or_task_list: TaskOrTasks, edge_modifier: EdgeModifier | None = None) -> None:
        connect(self, task_or_task_list, edge_modifier.label if edge_modifier else None)

    def set_upstream(self, task_or_task_list: TaskOrTasks, edge_modifier: EdgeModifier | None = None) -> None:
        connect(task_or_task_list, self, edge_modifier.label if edge_modifier else None)

    def __rshift__(self, other: Any) -> Any:
        self.set_downstream(other)
        return other

    def __lshift__(self, other: Any) -> Any:
        self.set_upstream(other)
        return other

    def __rrshift__(self, other: TaskOrTasks) -> Self:
        self.set_upstream(other)
        return self

    def __rlshift__(self, other: TaskOrTasks) -> Self:
        self.set_downstream(other)
        return self

    def _follows(self, tasks: Sequence[TaskNode]) -> None:
        """Told which tasks have just been set upstream of it."""


TaskOrTasks = DependencyMixin | Sequence[DependencyMixin]


class TaskNode(DependencyMixin):
    """A task's place in the graph. Its DAG and its group hold tasks, so their classes cannot be named from here."""

    task_id: str
    task_group: Any
    trigger_rule: str
    multiple_outputs: bool
    upstream_task_ids: set[str]
    downstream_task_ids: set[str]
    is_setup = is_teardown = on_failure_fail_dagrun = is_mapped = False
    _dag: Any = None

    def get_dag(self) -> Any:
        return self._dag

    def has_dag(self) -> bool:
        return self._dag is not None

    @property
    def dag(self) -> Any:
        if self._dag is None:
            raise RuntimeError(f"The task {self.task_id} is in no DAG. Create it inside `with DAG(...):`.")
        return self._dag

    @dag.setter
    def dag(self, dag: Any) -> None:
        dag.add_task(self)

    @property
    def dag_id(self) -> str:
        return str(self.dag.dag_id)

    @property
    def roots(self) -> list[Self]:
        return [self]

    @property
    def upstream_list(self) -> list[Self]:
        return self.get_direct_relatives(upstream=True)

    @property
    def downstream_list(self) -> list[Self]:
        return self.get_direct_relatives()

    def get_direct_relative_ids(self, upstream: bool = False) -> set[str]:
        return self.upstream_task_ids if upstream else self.downstream_task_ids

    def get_direct_relatives(self, upstream: bool = False) -> list[Self]:
        return [self.dag.task_dict[task_id] for task_id in sorted(self.get_direct_relative_ids(upstream))]

    def get_flat_relative_ids(self, upstream: bool = False) -> set[str]:
        return reachable([self.task_id], lambda task_id: self.dag.task_dict[task_id].get_direct_relative_ids(upstream))

    def get_flat_relatives(self, upstream: bool = False) -> list[Self]:
        return [self.dag.task_dict[task_id] for task_id in sorted(self.get_flat_relative_ids(upstream))]


class EdgeModifier(DependencyMixin):
    """Stands in the middle of a dependency, and joins each end that it is given to those on its other side."""

    def __init__(self, label: str | None = None) -> None:
        self.label = label
        self.upstream: list[DependencyMixin] = []
        self.downstream: list[DependencyMixin] = []

    def or_their_groups(self, ends: list[DependencyMixin]) -> list[DependencyMixin]:
        """In Airflow, a labelled edge that leaves a group stands for the whole group, and so changes what waits."""
        if not ends or len({end.enclosing_group for end in [*self.upstream, *self.downstream]}) == 1:
            return ends
        return [group if (group := end.enclosing_group) and group.group_id else end for end in ends]


def Label(label: str) -> EdgeModifier:
    return EdgeModifier(label)


def connect(upstream: TaskOrTasks, downstream: TaskOrTasks, label: str | None = None) -> None:
    for upper, lower in product(_listed(upstream), _listed(downstream)):
        if isinstance(lower, EdgeModifier):
            lower.upstream.append(upper)
            connect(upper, lower.or_their_groups(lower.downstream), lower.label)
        elif isinstance(upper, EdgeModifier):
            upper.downstream.append(lower)
            connect(upper.or_their_groups(upper.upstream), lower, upper.label)
        else:
            parents = upper.leaves
            for parent, child in product(parents, lower.roots):
                _add_edge(parent, child, label)
            lower._follows(parents)


def _add_edge(parent: TaskNode, child: TaskNode, label: str | None) -> None:
    dag = parent.get_dag() or child.get_dag()
    if dag is None:
        raise ValueError(f"{parent.task_id} and {child.task_id} are in no DAG. Create them inside `with DAG(...):`.")
    for task in parent, child:
        if task.get_dag() is None:
            dag.add_task(task)
        elif task.get_dag() is not dag:
            raise RuntimeError(f"{parent.task_id} and {child.task_id} are in different DAGs, so they cannot be wired.")
    parent.downstream_task_ids.add(child.task_id)
    child.upstream_task_ids.add(parent.task_id)
    if label:
        dag.edge_labels[parent.task_id, child.task_id] = label


def _listed(ends: Any) -> Sequence[DependencyMixin]:
    listed: list[Any] = [ends] if isinstance(ends, DependencyMixin) or not isinstance(ends, Sequence) else list(ends)
    for end in listed:
        if not isinstance(end, DependencyMixin):
            name = getattr(end, "__name__", None)
            advice = f" Call it to make the task: {name}()." if name else ""
            raise TypeError(f"Only tasks and groups can be wired, and this is {name or repr(end)}.{advice}")
    return listed


def chain(*tasks: TaskOrTasks) -> None:
    """Wire each to the next. Two lists in a row are wired pair by pair."""
    for upstream, downstream in pairwise(tasks):
        if isinstance(upstream, DependencyMixin) or isinstance(downstream, DependencyMixin):
            connect(upstream, downstream)
            continue
        uppers, lowers = _listed(upstream), _listed(downstream)
        if len(uppers) != len(lowers):
            raise ValueError(
                f"chain() pairs up lists of the same length, and these have {len(uppers)} and {len(lowers)} tasks. "
                "To wire each to all, use chain_linear()."
            )
        for upper, lower in zip(uppers, lowers, strict=True):
            connect(upper, lower)


def chain_linear(*elements: TaskOrTasks) -> None:
    """Wire all of each to all of the next."""
    if len(elements) < 2:
        raise ValueError("chain_linear() needs two or more arguments. To pass a list of steps, unpack it with *.")
    if any(isinstance(element, EdgeModifier) for element in elements):
        raise ValueError("chain_linear() takes no labels. Use chain() or >>.")
    for upstream, downstream in pairwise(elements):
        connect(upstream, downstream)


def cross_downstream(from_tasks: Iterable[DependencyMixin], to_tasks: TaskOrTasks) -> None:
    connect(list(from_tasks), to_tasks)

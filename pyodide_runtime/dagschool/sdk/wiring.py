"""Every way to draw an arrow: `>>`, `<<`, `set_downstream`, the chain helpers and labels."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import pairwise, product
from typing import TYPE_CHECKING, Any, Self

from dagschool.sdk.arguments import lacks

if TYPE_CHECKING:
    from dagschool.sdk.groups import TaskGroup
    from dagschool.sdk.operator import BaseOperator


@lacks("task", "update_relative")
class Wirable:
    """A task, a task's output, a group or a label."""

    @property
    def roots(self) -> Sequence[BaseOperator]:
        """The tasks that an incoming arrow reaches."""
        raise NotImplementedError

    @property
    def leaves(self) -> Sequence[BaseOperator]:
        """The tasks that an outgoing arrow leaves."""
        return self.roots

    @property
    def home(self) -> TaskGroup | None:
        """The group that it is directly in."""
        return self.roots[0].task_group

    def set_downstream(self, task_or_task_list: Ends, edge_modifier: EdgeModifier | None = None) -> None:
        connect(self, task_or_task_list, edge_modifier.label if edge_modifier else None)

    def set_upstream(self, task_or_task_list: Ends, edge_modifier: EdgeModifier | None = None) -> None:
        connect(task_or_task_list, self, edge_modifier.label if edge_modifier else None)

    def __rshift__(self, other: Any) -> Any:
        self.set_downstream(other)
        return other

    def __lshift__(self, other: Any) -> Any:
        self.set_upstream(other)
        return other

    def __rrshift__(self, other: Ends) -> Self:
        self.set_upstream(other)
        return self

    def __rlshift__(self, other: Ends) -> Self:
        self.set_downstream(other)
        return self

    def _follows(self, tasks: Sequence[BaseOperator]) -> None:
        """Told which tasks have just been wired above it."""


Ends = Wirable | Sequence[Wirable]


class EdgeModifier(Wirable):
    """Stands in the middle of an arrow, and joins each end that it is given to those on its other side."""

    def __init__(self, label: str | None = None) -> None:
        self.label = label
        self.above: list[Wirable] = []
        self.below: list[Wirable] = []

    def widened(self, ends: list[Wirable]) -> list[Wirable]:
        """In Airflow, a labelled arrow that leaves a group stands for the whole group, and so changes what waits."""
        if not ends or len({end.home for end in [*self.above, *self.below]}) == 1:
            return ends
        return [end.home if end.home and end.home.group_id else end for end in ends]


def Label(label: str) -> EdgeModifier:
    return EdgeModifier(label)


def connect(above: Ends, below: Ends, label: str | None = None) -> None:
    for upper, lower in product(_listed(above), _listed(below)):
        if isinstance(lower, EdgeModifier):
            lower.above.append(upper)
            connect(upper, lower.widened(lower.below), lower.label)
        elif isinstance(upper, EdgeModifier):
            upper.below.append(lower)
            connect(upper.widened(upper.above), lower, upper.label)
        else:
            parents = upper.leaves
            for parent, child in product(parents, lower.roots):
                _add_edge(parent, child, label)
            lower._follows(parents)


def _add_edge(parent: BaseOperator, child: BaseOperator, label: str | None) -> None:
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


def _listed(ends: Any) -> Sequence[Wirable]:
    listed: list[Any] = [ends] if isinstance(ends, Wirable) or not isinstance(ends, Sequence) else list(ends)
    for end in listed:
        if not isinstance(end, Wirable):
            name = getattr(end, "__name__", None)
            advice = f" Call it to make the task: {name}()." if name else ""
            raise TypeError(f"Only tasks and groups can be wired, and this is {name or repr(end)}.{advice}")
    return listed


def chain(*tasks: Ends) -> None:
    """Wire each to the next. Two lists in a row are wired pair by pair."""
    for above, below in pairwise(tasks):
        if isinstance(above, Wirable) or isinstance(below, Wirable):
            connect(above, below)
            continue
        uppers, lowers = _listed(above), _listed(below)
        if len(uppers) != len(lowers):
            raise ValueError(
                f"chain() pairs up lists of the same length, and these have {len(uppers)} and {len(lowers)} tasks. "
                "To wire each to all, use chain_linear()."
            )
        for upper, lower in zip(uppers, lowers, strict=True):
            connect(upper, lower)


def chain_linear(*elements: Ends) -> None:
    """Wire all of each to all of the next."""
    if len(elements) < 2:
        raise ValueError("chain_linear() needs two or more arguments. To pass a list of steps, unpack it with *.")
    if any(isinstance(element, EdgeModifier) for element in elements):
        raise ValueError("chain_linear() takes no labels. Use chain() or >>.")
    for above, below in pairwise(elements):
        connect(above, below)


def cross_downstream(from_tasks: Iterable[Wirable], to_tasks: Ends) -> None:
    connect(list(from_tasks), to_tasks)

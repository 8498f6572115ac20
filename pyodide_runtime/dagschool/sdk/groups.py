"""Task groups: a prefix for ids, shared defaults, and a bundle of tasks that can be wired as one."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Self

from dagschool.sdk.dependencies import DependencyMixin, TaskNode
from dagschool.sdk.environment import current
from dagschool.sdk.exceptions import DuplicateTaskIdFound
from dagschool.sdk.expand_input import ExpandInput
from dagschool.sdk.ids import check_id
from dagschool.sdk.unsupported import unsupported_attributes


@unsupported_attributes(
    "TaskGroup",
    """add_suffix_on_collision as_setup as_teardown create_root downstream_group_ids downstream_join_id downstream_list
    downstream_task_ids get_dag get_direct_relative_ids get_direct_relatives get_flat_relative_ids get_flat_relatives
    get_task_group_dict get_upstreams_follow_setups get_upstreams_only_setups get_upstreams_only_setups_and_teardowns
    has_dag hierarchical_alphabetical_sort iter_mapped_task_groups log serialize_for_task_group task_group
    topological_sort upstream_group_ids upstream_join_id upstream_list upstream_task_ids used_group_ids""",
)
class TaskGroup(DependencyMixin):
    def __init__(
        self,
        group_id: str | None,
        group_display_name: str = "",
        prefix_group_id: bool = True,
        parent_group: TaskGroup | None = None,
        dag: Any = None,
        default_args: Mapping[str, Any] | None = None,
        tooltip: str = "",
        doc_md: str | None = None,
        ui_color: str = "CornflowerBlue",
        ui_fgcolor: str = "#000",
        add_suffix_on_collision: bool = False,
    ) -> None:
        dag, parent = resolve_parents(dag, parent_group)
        if dag is None:
            raise RuntimeError(f"The task group {group_id} is in no DAG. Create it inside `with DAG(...):`.")
        self.dag: Any = dag
        self.dag_id, self.is_root, self.prefix_group_id = dag.dag_id, not group_id, prefix_group_id
        self.group_display_name, self.tooltip, self.doc_md = group_display_name, tooltip, doc_md
        self.ui_color, self.ui_fgcolor = ui_color, ui_fgcolor
        self.parent_group = parent if group_id else None  # only a DAG's root group has no id
        self.children: dict[str, TaskNode | TaskGroup] = {}
        self.default_args: dict[str, Any] = {
            **(parent.default_args if parent else {}),
            **current().policy.arguments(dict(default_args or {})),
        }
        self.expand_input: ExpandInput | None = None
        self.group_id: str | None = None
        self.label, self.prefix = group_display_name or group_id or "", ""
        self._followed: list[TaskNode] = []
        if group_id and parent:
            if add_suffix_on_collision:
                group_id = dag.used_ids.unused(group_id, parent.prefix * current().version.group_suffixes_are_local)
            self.group_id = parent.child_id(check_id("group_id", group_id))
            self.label = group_display_name or group_id
            self.prefix = f"{self.group_id}." if prefix_group_id else ""
            parent.claim(self.group_id, self)
            dag.task_group_dict[self.group_id] = self

    def __enter__(self) -> Self:
        current().open_groups.append(self)
        return self

    def __exit__(self, *_: object) -> None:
        current().open_groups.pop()

    def __iter__(self) -> Iterator[TaskNode]:
        for child in self.children.values():
            yield from child if isinstance(child, TaskGroup) else [child]

    def __getitem__(self, label: str) -> TaskNode | TaskGroup:
        return self.children[self.child_id(label)]

    get_child_by_label = __getitem__

    def has_task(self, task: TaskNode) -> bool:
        return any(member.task_id == task.task_id for member in self)

    def child_id(self, label: str) -> str:
        return self.prefix + label

    def claim(self, full_id: str, child: TaskNode | TaskGroup) -> None:
        if full_id in self.dag.used_ids:
            raise DuplicateTaskIdFound(
                f"The id {full_id!r} has already been added to the DAG. Give this duplicate an id of its own."
            )
        self.dag.used_ids.add(full_id)
        self.children[full_id] = child

    def add(self, task: DependencyMixin) -> DependencyMixin:
        """Move a task into this group. It keeps its id."""
        for member in task.roots:
            if member.task_group:
                del member.task_group.children[member.task_id]
            member.task_group = self
            self.children[member.task_id] = member
        return task

    @property
    def enclosing_group(self) -> TaskGroup | None:
        return self.parent_group

    @property
    def node_id(self) -> str | None:
        return self.group_id

    @property
    def mapped_group(self) -> TaskGroup | None:
        """The closest group that is mapped: this one or one around it."""
        return self if self.expand_input else self.parent_group and self.parent_group.mapped_group

    @property
    def roots(self) -> list[TaskNode]:
        members = {task.task_id: task for task in self}
        return [task for task in members.values() if members.keys().isdisjoint(task.upstream_task_ids)]

    @property
    def leaves(self) -> list[TaskNode]:
        """The last work in the group, looking through teardowns. An empty group may pass on what leads to it."""
        members = {task.task_id: task for task in self}
        if not members and current().version.empty_groups_pass_on:
            return self._followed or (self.parent_group.leaves if self.parent_group else [])

        def is_last(task: TaskNode) -> bool:
            inside = [members[child] for child in task.downstream_task_ids if child in members]
            return not task.is_teardown and not (task.is_setup and inside) and all(t.is_teardown for t in inside)

        return [task for task in members.values() if is_last(task)]

    def iter_tasks(self) -> Iterator[TaskNode]:
        return iter(self)

    def get_roots(self) -> Iterator[TaskNode]:
        return iter(self.roots)

    def get_leaves(self) -> Iterator[TaskNode]:
        return iter(self.leaves)

    def _follows(self, tasks: Sequence[TaskNode]) -> None:
        self._followed += tasks


def resolve_parents(dag: Any, group: TaskGroup | None) -> tuple[Any, TaskGroup | None]:
    """Where something new belongs: as given, or else in the innermost open `with`."""
    if group is not None:
        return dag or group.dag, group
    here = current()
    if here.open_groups and dag in (None, here.open_groups[-1].dag):
        return here.open_groups[-1].dag, here.open_groups[-1]
    dag = dag or (here.open_dags[-1] if here.open_dags else None)
    return dag, getattr(dag, "task_group", None)

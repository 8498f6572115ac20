"""A DAG as the scheduler sees it: frozen, and with no code in it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property
from typing import Literal, NamedTuple

from dagschool.errors import Location

Kind = Literal["task", "branch", "short_circuit", "sensor", "setup", "teardown"]


def reachable(start: Iterable[str], neighbours: Callable[[str], Iterable[str]]) -> set[str]:
    """All that lies one step or more from the start."""
    found: set[str] = set()
    todo = list(start)
    while todo:
        fresh = [other for other in neighbours(todo.pop()) if other not in found]
        found.update(fresh)
        todo += fresh
    return found


class Expansion(NamedTuple):
    """How a task is mapped."""

    owner: str  # the task's own id, or that of the mapped group that it is in
    sources: tuple[str, ...]  # the tasks whose output sets the width
    width: int | None  # known from the start if the input is written in the file


class Task(NamedTuple):
    task_id: str
    parents: tuple[str, ...] = ()
    children: tuple[str, ...] = ()
    trigger_rule: str = "all_success"
    kind: Kind = "task"
    is_setup: bool = False
    is_teardown: bool = False
    on_failure_fail_dagrun: bool = False
    is_empty: bool = False  # the scheduler marks it a success, with no worker
    expansion: Expansion | None = None
    retries: int = 0
    depends_on_past: bool = False
    ignore_first_depends_on_past: bool = False
    wait_for_downstream: bool = False
    start_date: datetime | None = None
    end_date: datetime | None = None
    pool: str = "default_pool"
    pool_slots: int = 1
    priority_weight: int = 1
    weight_rule: str = "downstream"
    max_active_tis_per_dag: int | None = None
    max_active_tis_per_dagrun: int | None = None
    # For display only.
    operator: str = ""
    label: str = ""
    group: str | None = None
    location: Location = Location("")
    stand_in: bool = False


class Group(NamedTuple):
    group_id: str
    label: str
    parent: str | None
    mapped: bool


@dataclass(frozen=True, eq=False)
class Graph:
    dag_id: str
    tasks: Mapping[str, Task]  # parents come before their children
    groups: Mapping[str, Group] = field(default_factory=dict)  # outer groups come first
    edge_labels: Mapping[tuple[str, str], str] = field(default_factory=dict)
    catchup: bool = False
    fail_fast: bool = False
    max_active_tasks: int = 16
    max_active_runs: int = 16
    dagrun_timeout: timedelta | None = None
    clearing_counts_a_try: bool = True

    def upstream(self, *task_ids: str) -> set[str]:
        return reachable(task_ids, lambda task_id: self.tasks[task_id].parents)

    def downstream(self, *task_ids: str) -> set[str]:
        return reachable(task_ids, lambda task_id: self.tasks[task_id].children)

    def share_mapped_group(self, one: str, other: str) -> bool:
        """Whether two tasks share a mapped group, where each instance depends only on the one with its index."""
        first, second = self.tasks[one].expansion, self.tasks[other].expansion
        return first is not None and second is not None and first.owner == second.owner

    @cached_property
    def leaves(self) -> tuple[str, ...]:
        """The tasks that decide a run's state. Teardowns are looked through, unless they ask to count."""
        counted = {t.task_id for t in self.tasks.values() if not t.is_teardown or t.on_failure_fail_dagrun}
        leaves = [t.task_id for t in self.tasks.values() if t.task_id in counted and counted.isdisjoint(t.children)]
        return tuple(leaves or (t.task_id for t in self.tasks.values() if not t.children))

    @cached_property
    def required_setups(self) -> Mapping[str, list[str]]:
        """For each task, the setups that it needs: those above it, up to their teardowns if they have any."""
        required = defaultdict(list)
        for setup in (task for task in self.tasks.values() if task.is_setup):
            teardowns = [child for child in setup.children if self.tasks[child].is_teardown]
            scope = self.downstream(setup.task_id)
            for task_id in scope & self.upstream(*teardowns) if teardowns else scope:
                if not self.tasks[task_id].is_teardown:
                    required[task_id].append(setup.task_id)
        return dict(required)

    @cached_property
    def teardown_scopes(self) -> Mapping[str, list[str]]:
        """For each teardown, the work between its setups and itself."""
        return {
            task.task_id: sorted(
                self.upstream(task.task_id) & self.downstream(*(p for p in task.parents if self.tasks[p].is_setup))
            )
            for task in self.tasks.values()
            if task.is_teardown
        }

    @cached_property
    def indirect_dependents(self) -> Mapping[str, list[str]]:
        """For each task, those that depend on it by something other than their trigger rule."""
        sources = {task.task_id: task.expansion.sources for task in self.tasks.values() if task.expansion}
        indirect_dependents = defaultdict(list)
        for needs in (self.required_setups, self.teardown_scopes, sources):
            for dependent, task_ids in needs.items():
                for task_id in task_ids:
                    indirect_dependents[task_id].append(dependent)
        return dict(indirect_dependents)

    @cached_property
    def mapped_over(self) -> frozenset[str]:
        """The tasks whose output sets another's width."""
        return frozenset(source for task in self.tasks.values() if task.expansion for source in task.expansion.sources)

    @cached_property
    def priorities(self) -> Mapping[str, int]:
        """Each task's own weight, plus that of all tasks below or above it, as its weight rule says."""
        tasks = list(self.tasks.values())
        totals = {"downstream": self._weigh(tasks[::-1], "children")}
        if any(task.weight_rule == "upstream" for task in tasks):
            totals["upstream"] = self._weigh(tasks, "parents")
        return {t.task_id: totals.get(t.weight_rule, {}).get(t.task_id, t.priority_weight) for t in tasks}

    @staticmethod
    def _weigh(ordered: list[Task], direction: str) -> dict[str, int]:
        # Sets of tasks are bits of an integer, which keeps this quick on the largest graphs.
        reached: dict[str, int] = {}
        with_weight: dict[int, int] = defaultdict(int)
        totals = {}
        for position, task in enumerate(ordered):
            bits = 1 << position
            with_weight[task.priority_weight] |= bits
            for other in getattr(task, direction):
                bits |= reached[other]
            reached[task.task_id] = bits
            totals[task.task_id] = sum(weight * (bits & mask).bit_count() for weight, mask in with_weight.items())
        return totals

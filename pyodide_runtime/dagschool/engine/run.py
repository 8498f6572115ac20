"""The state of one run: its task instances, and the events that brought them there."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Literal

from dagschool.engine.clock import Clock
from dagschool.engine.events import Cause, Event
from dagschool.engine.graph import Graph, Task
from dagschool.engine.names import instance_name
from dagschool.engine.states import FINISHED, RunState, State, summarise
from dagschool.errors import Refusal

RunType = Literal["scheduled", "manual", "backfill", "asset_triggered", "operator_triggered", "dataset_triggered"]
MAX_INSTANCES = 200_000


class EndReason(StrEnum):
    """Why a run ended, as Airflow tells a DAG's callback."""

    SUCCESS = "success"
    TASK_FAILURE = "task_failure"
    TIMED_OUT = "timed_out"
    DEADLOCKED = "all_tasks_deadlocked"
    MARKED = "marked"  # by hand, which calls no callback


@dataclass(eq=False, slots=True)
class Instance:
    run: Run
    task: Task
    map_index: int = -1  # -1 unless the task is mapped and has been expanded
    state: State = State.NONE
    try_number: int = 0
    next_try: int = 1  # its number once it is scheduled
    last_try: int = 1  # a failure of this try is final
    changes: int = 0  # lets an alarm tell that the instance has moved on since it was set
    is_watching: bool = False  # whether it waits for another run

    @property
    def name(self) -> str:
        return instance_name(self.task.task_id, self.map_index)


class InstanceLimit:
    """Counts task instances over all runs, before they are made."""

    def __init__(self) -> None:
        self._count = 0

    def reserve(self, task: Task, count: int, present: int = 0) -> None:
        self._count += max(count - present, 0)
        if self._count > MAX_INSTANCES:
            advice = f"{task.task_id} alone has {count:,}." if count > 1 else "Choose a shorter span of time."
            raise Refusal.at(task.location, f"A scenario can have at most {MAX_INSTANCES:,} task instances. {advice}")


class Run:
    def __init__(
        self,
        graph: Graph,
        clock: Clock,
        limit: InstanceLimit,
        run_id: str,
        run_type: RunType,
        logical_date: datetime | None,
    ) -> None:
        self.dag_id = graph.dag_id
        self.run_id, self.run_type, self.logical_date = run_id, run_type, logical_date
        self.state = RunState.QUEUED
        self.changes = [(clock.now, clock.tick, self.state)]  # of its own state
        self.started_at: datetime | None = None
        self.ended_at: datetime | None = None
        self.end_reason: EndReason | None = None
        self.backfill: Run | None = None  # the first run of the backfill that this one is part of
        self.events: list[Event] = []
        self.instances: dict[str, list[Instance]] = {}
        # Stored decisions of branches and short circuits: (task, map index) -> the tasks that chose to skip it.
        self.skipped_by: dict[tuple[str, int], list[str]] = defaultdict(list)
        self.cleared: set[str] = set()  # mapped tasks whose width may since have changed
        self._clock, self._reserve = clock, limit.reserve
        self.use_graph(graph)

    def use_graph(self, graph: Graph) -> None:
        """Follow this version of the DAG from now on. Tasks that are in both versions keep their states."""
        self.graph, before = graph, self.instances
        self.instances = {}
        self.unfinished = self.in_flight = 0
        self.undecided: dict[Instance, None] = {}  # an ordered set: those that the next pass must look at
        # For each task, how many instances of its parents are in each final state, with NONE for the unfinished.
        self._parent_counts: dict[str, dict[State, int]] = {task_id: {} for task_id in graph.tasks}
        for task_id, task in graph.tasks.items():
            self.instances[task_id] = before.get(task_id) or self._first_instances(task)
        for task_id, task in graph.tasks.items():
            for instance in self.instances[task_id]:
                instance.task = task
                self._count(instance, 1)
            if not self.instances[task_id]:
                self._count_in_children(task, State.NONE, 1)  # its children wait for it in vain
        self.reconsider(self)

    def _first_instances(self, task: Task) -> list[Instance]:
        date = self.logical_date
        if date and self.run_type != "backfill" and not (task.start_date or date) <= date <= (task.end_date or date):
            return []
        width = task.expansion and task.expansion.width
        self._reserve(task, width or 1)
        return [Instance(self, task, index, last_try=task.retries + 1) for index in (range(width) if width else [-1])]

    def __iter__(self) -> Iterator[Instance]:
        for instances in self.instances.values():
            yield from instances

    def states(self, task_ids: Iterable[str]) -> set[State]:
        """The states found among the instances of these tasks."""
        return {instance.state for task_id in task_ids for instance in self.instances[task_id]}

    def state_of(self, task_id: str) -> State:
        """A task's state, or the most telling one among its instances if it is mapped."""
        instances = self.instances[task_id]
        return instances[0].state if len(instances) == 1 else summarise(self.states([task_id]))

    def parent_states(self, task_id: str) -> frozenset[State]:
        """The states found among a task's parents, but for those in its own mapped group. Takes constant time."""
        return frozenset(self._parent_counts[task_id])

    def same_index(self, instance: Instance, task_id: str) -> list[Instance]:
        """The instances of another task of the same mapped group that this instance has to do with."""
        others, index = self.instances[task_id], instance.map_index
        return others if index < 0 or (others and others[0].map_index < 0) else others[index : index + 1]

    def with_downstream(self, instances: list[Instance]) -> list[Instance]:
        """These and all below them, with the setups and teardowns that this work needs."""
        graph, found = self.graph, set(instances)
        for task_id in {instance.task.task_id for instance in instances}:
            chosen = [instance for instance in instances if instance.task.task_id == task_id]
            for other in graph.downstream(task_id):
                same_group = graph.share_mapped_group(task_id, other)
                found.update(
                    [i for one in chosen for i in self.same_index(one, other)] if same_group else self.instances[other]
                )
        return self.with_setups(found)

    def with_setups(self, instances: Iterable[Instance]) -> list[Instance]:
        """These, the setups that they need, and the teardowns of all those setups."""
        graph, found = self.graph, set(instances)
        own = {instance.task.task_id for instance in found if instance.task.is_setup}
        work = {instance.task.task_id for instance in found} - own
        for setup in own.union(*(graph.required_setups.get(task_id, ()) for task_id in work)):
            teardowns = (child for child in graph.tasks[setup].children if graph.tasks[child].is_teardown)
            found.update(instance for task_id in (setup, *teardowns) for instance in self.instances[task_id])
        return [instance for instance in self if instance in found]

    def set_state(self, state: RunState) -> None:
        self.state = state
        self.changes.append((self._clock.now, self._clock.tick, state))

    def reconsider(self, instances: Iterable[Instance]) -> None:
        for instance in instances:
            if instance.state is State.NONE:
                self.undecided[instance] = None

    def record(self, instance: Instance, state: State, cause: Cause) -> None:
        """The only way in which a state changes."""
        if state in FINISHED or instance.state in FINISHED:
            self._count(instance, -1)
            instance.state = state
            self._count(instance, 1)
            self._wake_dependents(instance)
        else:
            self.in_flight += (state is not State.NONE) - (instance.state is not State.NONE)
            instance.state = state
        instance.changes += 1
        clock, task_id = self._clock, instance.task.task_id
        self.events.append(Event(clock.tick, clock.now, task_id, instance.map_index, state, instance.try_number, cause))

    def expand(self, task: Task, width: int) -> list[Instance]:
        """Give a mapped task at least this many instances. Returns those that have a new index."""
        instances = self.instances[task.task_id]
        self._reserve(task, width, len(instances))
        fresh = [Instance(self, task, index, last_try=task.retries + 1) for index in range(len(instances), width)]
        for instance in fresh:
            self._count(instance, 1)
        instances += fresh
        if instances[0].map_index < 0:
            instances[0].map_index = 0
            self._wake_dependents(instances[0])
            return instances
        return fresh

    def _count(self, instance: Instance, change: int) -> None:
        state = instance.state
        if state not in FINISHED:
            self.unfinished += change
            self.in_flight += change * (state is not State.NONE)
            self._count_in_children(instance.task, State.NONE, change)
        elif state is not State.REMOVED:
            self._count_in_children(instance.task, state, change)

    def _count_in_children(self, parent: Task, state: State, change: int) -> None:
        # A rule depends only on which states are present, so a child is looked at just a few times in all.
        for child in parent.children:
            if parent.expansion and self.graph.share_mapped_group(parent.task_id, child):
                continue
            counts = self._parent_counts[child]
            counts[state] = count = counts.get(state, 0) + change
            if count == 0:
                del counts[state]
            if count in (0, change):
                self.reconsider(self.instances[child])

    def _wake_dependents(self, instance: Instance) -> None:
        task = instance.task
        for dependent in self.graph.indirect_dependents.get(task.task_id, ()):
            self.reconsider(self.instances[dependent])
        if task.expansion:
            for child in task.children:
                if self.graph.share_mapped_group(task.task_id, child):
                    self.reconsider(self.same_index(instance, child))

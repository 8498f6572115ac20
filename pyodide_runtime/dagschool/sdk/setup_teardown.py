"""Marks tasks as setups and teardowns, and wires the work written inside `with setup >> teardown:`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Self

from dagschool.sdk.dependencies import DependencyMixin, TaskNode, connect
from dagschool.sdk.enums import TriggerRule
from dagschool.sdk.environment import current


class TaskLike(DependencyMixin):
    """A task, or its output, which stands for it."""

    def as_setup(self) -> Self:
        for task in self.roots:
            if task.is_teardown:
                raise ValueError(f"{task.task_id} is a teardown, so it cannot be a setup too.")
            task.is_setup = True
        return self

    def as_teardown(
        self, *, setups: TaskLike | Iterable[TaskLike] = (), on_failure_fail_dagrun: bool | None = None
    ) -> Self:
        for task in self.roots:
            if task.is_setup:
                raise ValueError(f"{task.task_id} is a setup, so it cannot be a teardown too.")
            task.is_teardown, task.trigger_rule = True, TriggerRule("all_done_setup_success")
            if on_failure_fail_dagrun is not None:
                task.on_failure_fail_dagrun = on_failure_fail_dagrun
        for setup in [setups] if isinstance(setups, TaskLike) else setups or ():
            connect(setup.as_setup(), self)
        return self

    def __enter__(self) -> SetupTeardownScope:
        return SetupTeardownScope(self.roots)

    def __exit__(self, *_: object) -> None:
        current().open_scopes.pop().close()


class ContextWrapper(list[TaskLike]):
    """Several setups or teardowns, to be used in one `with`."""

    def __enter__(self) -> SetupTeardownScope:
        return SetupTeardownScope([task for item in self for task in item.roots])

    def __exit__(self, *_: object) -> None:
        current().open_scopes.pop().close()


class SetupTeardownScope:
    """Collects the work written inside the `with`, and at its end puts it between the setups and the teardowns."""

    def __init__(self, ends: Sequence[TaskNode]) -> None:
        if not all(task.is_setup or task.is_teardown for task in ends):
            raise RuntimeError("Only a setup or a teardown can follow `with`. Use as_setup() or as_teardown().")
        self._setups = [t for t in ends if t.is_setup] or [t for t in ends[0].upstream_list if t.is_setup]
        self._teardowns = [t for t in ends if t.is_teardown] or [t for t in ends[0].downstream_list if t.is_teardown]
        self._work: list[TaskNode] = []
        self.is_collecting = True
        current().open_scopes.append(self)

    def add_task(self, task: DependencyMixin) -> None:
        self._work += task.roots

    def close(self) -> None:
        work = [task for task in self._work if not task.is_setup and not task.is_teardown]
        first = [task for task in work if not task.upstream_task_ids] or work[:1]
        last = [task for task in work if not task.downstream_task_ids] or work[-1:]
        connect(self._setups, first)
        connect(last, self._teardowns)
        for outer in current().open_scopes[-1:]:
            outer.is_collecting = False  # in Airflow, work written after an inner `with` is left unwired
            connect(outer._setups, self._setups or first)
            connect(self._teardowns or last, outer._teardowns)

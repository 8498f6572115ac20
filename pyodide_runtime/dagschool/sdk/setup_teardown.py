"""Marks tasks as setups and teardowns, and wires the work written inside `with setup >> teardown:`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Self

from dagschool.sdk import guest
from dagschool.sdk.enums import TriggerRule
from dagschool.sdk.wiring import Wirable, connect

if TYPE_CHECKING:
    from dagschool.sdk.operator import BaseOperator


class TaskLike(Wirable):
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

    def __enter__(self) -> _Scope:
        return _open(self.roots)

    def __exit__(self, *_: object) -> None:
        _close(self.roots)


class _Scope:
    def __init__(self, work: list[BaseOperator]) -> None:
        self._work = work

    def add_task(self, task: Wirable) -> None:
        self._work += task.roots


class ContextWrapper(list[TaskLike]):
    """Several setups or teardowns, to be used in one `with`."""

    def __enter__(self) -> _Scope:
        return _open([task for item in self for task in item.roots])

    def __exit__(self, *_: object) -> None:
        _close([task for item in self for task in item.roots])


def _open(ends: Sequence[BaseOperator]) -> _Scope:
    if not all(task.is_setup or task.is_teardown for task in ends):
        raise RuntimeError("Only a setup or a teardown can follow `with`. Mark it with as_setup() or as_teardown().")
    guest.current().open_scopes.append(work := [])
    return _Scope(work)


def _close(ends: Sequence[BaseOperator]) -> None:
    scopes = guest.current().open_scopes
    work = [task for task in scopes.pop() if not task.is_setup and not task.is_teardown]
    setups = [task for task in ends if task.is_setup] or [t for t in ends[0].upstream_list if t.is_setup]
    teardowns = [task for task in ends if task.is_teardown] or [t for t in ends[0].downstream_list if t.is_teardown]
    first = [task for task in work if not task.upstream_task_ids] or work[:1]
    last = [task for task in work if not task.downstream_task_ids] or work[-1:]
    connect(setups, first)
    connect(last, teardowns)
    if scopes:  # to an outer scope, this whole one is a piece of work
        scopes[-1].append(_Nested(setups or first, teardowns or last))  # type: ignore[arg-type]


class _Nested(Wirable):
    is_setup = is_teardown = False
    upstream_task_ids = downstream_task_ids = frozenset[str]()

    def __init__(self, first: list[BaseOperator], last: list[BaseOperator]) -> None:
        self._first, self._last = first, last

    @property
    def roots(self) -> list[BaseOperator]:
        return self._first

    @property
    def leaves(self) -> list[BaseOperator]:
        return self._last

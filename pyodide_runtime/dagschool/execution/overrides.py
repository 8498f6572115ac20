"""What a scenario says of a DAG's tasks, in place of what their code would do."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from dagschool.engine.run import Instance


@dataclass(frozen=True)
class Overrides:
    fail: Collection[str] = frozenset()
    skip: Collection[str] = frozenset()
    succeed: Collection[str] = frozenset()
    flaky: Mapping[str, int] = field(default_factory=dict)
    choose: Mapping[str, Any] = field(default_factory=dict)
    lengths: Mapping[str, int] = field(default_factory=dict)
    minutes: Mapping[str, float] = field(default_factory=dict)
    params: Mapping[str, Any] = field(default_factory=dict)

    def change_try_of(self, instance: Instance) -> bool:
        return any(key_in(names, instance) for names in (self.fail, self.skip, self.flaky, self.minutes))


def key_in(names: Collection[str], instance: Instance) -> str | None:
    """How an override names this instance, if it does: as `id[2]` or as the whole task."""
    if not names:
        return None
    return next((name for name in (instance.name, instance.task.task_id) if name in names), None)

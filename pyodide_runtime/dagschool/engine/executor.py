"""What the scheduler asks of the outside world. It may run a task's code, or take the scenario's word."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple, Protocol

from dagschool.engine.run import Instance, Run
from dagschool.engine.states import State

FOREVER = timedelta.max
RunKey = tuple[str, datetime | str | None]  # a DAG's id, and a logical date or a run id


class Watch(NamedTuple):
    """Ends a wait early. It stands for a poll at each interval, but is asked only after one of the runs has changed."""

    runs: Sequence[RunKey]
    interval: timedelta
    is_over: Callable[[], bool]


class Outcome(NamedTuple):
    """How and when a try ends. RUNNING means that it goes on: ask again after `wait`."""

    state: State
    duration: timedelta
    reason: str = ""
    wait: timedelta = timedelta(0)  # until the next try or poke, or the end of a deferral
    skips: tuple[str, ...] = ()  # the decision of a branch or a short circuit
    watch: Watch | None = None
    on_finish: Callable[[], None] | None = None  # called when the try ends so, and not if it is cut short


class Executor(Protocol):
    def attempt(self, instance: Instance) -> Outcome: ...

    def width(self, instance: Instance) -> int | None:
        """How many instances a mapped task needs, or None if its input is missing."""

    def run_ended(self, run: Run) -> None: ...

"""What the scheduler asks of the outside world. It may run a task's code, or take the scenario's word."""

from datetime import timedelta
from typing import NamedTuple, Protocol

from dagschool.engine.run import Instance, Run
from dagschool.engine.states import State


class Outcome(NamedTuple):
    """How and when a try ends. RUNNING means that it goes on: ask again after `duration`."""

    state: State
    duration: timedelta
    reason: str = ""
    wait: timedelta = timedelta(0)  # until the next try or poke
    skips: tuple[str, ...] = ()  # the decision of a branch or a short circuit


class Executor(Protocol):
    def attempt(self, instance: Instance) -> Outcome: ...

    def width(self, instance: Instance) -> int | None:
        """How many instances a mapped task needs, or None if its input is missing."""

    def run_ended(self, run: Run) -> None: ...

"""Wakes tasks that wait for other runs, so that waiting costs nothing while those runs stand still."""

from collections import defaultdict
from collections.abc import Callable
from datetime import datetime

from dagschool.engine.clock import Clock
from dagschool.engine.executor import RunKey, Watch
from dagschool.engine.run import Run


class Watches:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._listeners: dict[RunKey, dict[Callable[[], None], None]] = defaultdict(dict)

    def add(self, watch: Watch, wake: Callable[[], None], wanted: Callable[[], bool]) -> None:
        since = self._clock.now
        next_poll: datetime | None = None

        def on_change() -> None:
            nonlocal next_poll
            if next_poll is None:
                polls = max(1, -((since - self._clock.now) // watch.interval))
                self._clock.at(next_poll := since + polls * watch.interval, poll, wanted)

        def poll() -> None:
            nonlocal since, next_poll
            since, next_poll = self._clock.now, None
            wake() if watch.is_over() else listen()

        def listen() -> None:
            for key in watch.runs:
                self._listeners[key][on_change] = None

        listen()

    def notify(self, run: Run) -> None:
        if self._listeners:
            for key in (run.dag_id, run.logical_date), (run.dag_id, run.run_id):
                for listener in self._listeners.pop(key, ()):
                    listener()

"""One virtual clock for all runs."""

from collections.abc import Callable
from datetime import datetime
from heapq import heappop, heappush
from itertools import count


class Clock:
    def __init__(self, now: datetime) -> None:
        self.now = now
        self.tick = 0  # events that share a tick happen together
        self._alarms: list[tuple[datetime, int, Callable[[], None], Callable[[], bool]]] = []
        self._sequence = count()

    def at(self, when: datetime, action: Callable[[], None], wanted: Callable[[], bool] = lambda: True) -> None:
        """Set an alarm. One that is no longer wanted is dropped, and does not move the clock."""
        heappush(self._alarms, (max(when, self.now), next(self._sequence), action, wanted))

    def advance(self, until: datetime | None = None) -> bool:
        """Jump to the next alarm, and ring all that are set for that moment. False if none comes before `until`."""
        alarms = self._alarms
        while alarms and not alarms[0][3]():
            heappop(alarms)
        if not alarms or (until is not None and alarms[0][0] >= until):
            return False
        self.now = max(self.now, alarms[0][0])
        self.tick += 1
        while alarms and alarms[0][0] <= self.now:
            _, _, action, wanted = heappop(alarms)
            if wanted():
                action()
        return True

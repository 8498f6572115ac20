"""Which of a DAG's queued runs may start: `max_active_runs`, counted apart for each backfill."""

from collections import defaultdict, deque

from dagschool.engine.run import Run
from dagschool.engine.states import RunState

BACKFILL_MAX_ACTIVE_RUNS = 10


class RunQueue:
    def __init__(self) -> None:
        # Keyed by a backfill's first run, or by None for the runs that are in no backfill.
        self._queued: dict[Run | None, deque[Run]] = defaultdict(deque)
        self._active: dict[Run | None, int] = defaultdict(int)
        self._changed: dict[Run | None, None] = {}

    @property
    def outside_backfills(self) -> int:
        """How many runs count against the DAG's own limit."""
        return len(self._queued[None]) + self._active[None]

    def request(self, run: Run) -> None:
        self._queued[run.backfill].append(run)
        self._changed[run.backfill] = None

    def release(self, run: Run) -> None:
        if run.state is RunState.RUNNING:
            self._active[run.backfill] -= 1
        elif run in self._queued[run.backfill]:
            self._queued[run.backfill].remove(run)
        self._changed[run.backfill] = None

    def admit(self) -> list[Run]:
        admitted = []
        while self._changed:
            backfill, _ = self._changed.popitem()
            queue = self._queued[backfill]
            while queue and self._active[backfill] < (
                BACKFILL_MAX_ACTIVE_RUNS if backfill else queue[0].graph.max_active_runs
            ):
                self._active[backfill] += 1
                admitted.append(queue.popleft())
        return admitted

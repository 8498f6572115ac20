"""Hands out room to run, within pools and the other limits on concurrency."""

from collections import defaultdict
from collections.abc import Mapping
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from dagschool.engine.run import Instance

PARALLELISM = 32
DEFAULT_POOLS = {"default_pool": 128}


class Limit(NamedTuple):
    name: str
    capacity: int
    scope: object = None  # what it is counted for: a pool, a DAG or a run


_PARALLELISM = Limit("parallelism", PARALLELISM), 1


class _Request(NamedTuple):
    rank: tuple[int, float, int, int]
    instance: Instance
    changes: int


class Slots:
    """Waiting instances queue at the limit that stopped them, so that freeing a slot looks at few of them."""

    def __init__(self) -> None:
        self.pools: Mapping[str, int] = DEFAULT_POOLS
        self._used: dict[Limit, int] = defaultdict(int)
        self._held: dict[Instance, list[tuple[Limit, int]]] = {}
        self._arrivals: list[_Request] = []
        self._stopped: dict[Limit, list[_Request]] = defaultdict(list)
        self._freed: dict[Limit, None] = {}
        self._sequence = count()

    def request(self, instance: Instance) -> None:
        run = instance.run
        date = run.logical_date.timestamp() if run.logical_date else 0
        rank = (-run.graph.priorities[instance.task.task_id], date, instance.map_index, next(self._sequence))
        heappush(self._arrivals, _Request(rank, instance, instance.changes))

    def release(self, instance: Instance) -> None:
        for limit, amount in self._held.pop(instance, ()):
            self._used[limit] -= amount
            if self._stopped.get(limit):
                self._freed[limit] = None

    def admit(self) -> list[Instance]:
        """Those that now have room, highest priority first."""
        admitted, passed_over = [], []
        while queue := self._next_queue():
            request = heappop(queue)
            if request.instance.changes != request.changes:
                continue  # skipped or cleared while it waited
            needs = self._needs(request.instance)
            if full := next((limit for limit, amount in needs if self._used[limit] + amount > limit.capacity), None):
                passed_over.append((full, request))
                continue
            for limit, amount in needs:
                self._used[limit] += amount
            self._held[request.instance] = needs
            admitted.append(request.instance)
        for limit, request in passed_over:
            heappush(self._stopped[limit], request)
        self._freed.clear()
        return admitted

    def _next_queue(self) -> list[_Request]:
        """Of those that may have room, the one with the highest priority. It is empty if none waits."""
        best = self._arrivals
        for limit in self._freed:
            queue = self._stopped[limit]
            if queue and self._used[limit] < limit.capacity and (not best or queue[0].rank < best[0].rank):
                best = queue
        return best

    def _needs(self, instance: Instance) -> list[tuple[Limit, int]]:
        run, task = instance.run, instance.task
        needs = [
            (Limit("max_active_tasks", run.graph.max_active_tasks, run), 1),
            (Limit("pool", self.pools[task.pool], task.pool), task.pool_slots),
            _PARALLELISM,
        ]
        if task.max_active_tis_per_dag is not None:
            needs.insert(0, (Limit(task.task_id, task.max_active_tis_per_dag, run.dag_id), 1))
        if task.max_active_tis_per_dagrun is not None:
            needs.insert(0, (Limit(task.task_id, task.max_active_tis_per_dagrun, run), 1))
        return needs

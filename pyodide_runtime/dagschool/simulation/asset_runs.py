"""The runs that asset events make."""

from collections import Counter, deque
from collections.abc import Callable

from dagschool.engine.scheduler import Scheduler
from dagschool.execution.asset_events import AssetEvent, Assets
from dagschool.loading import LoadedDag
from dagschool.sdk.assets import Asset, AssetCondition


class AssetRuns:
    """One DAG's queue of events."""

    def __init__(self, scheduler: Scheduler, assets: Assets, create: Callable[[str, list[AssetEvent]], object]) -> None:
        self.queued: deque[AssetEvent] = deque()
        self.missed: list[AssetEvent] = []  # those that came while the DAG was paused
        self._scheduler, self._assets, self._create = scheduler, assets, create
        self._counts: Counter[Asset] = Counter()

    def follow(self, loaded: LoadedDag, condition: AssetCondition) -> None:
        self.loaded, self.condition = loaded, condition

    def receive(self, event: AssetEvent) -> None:
        if self.loaded.dag_id in self._scheduler.paused:
            self.missed.append(event)
            return
        self.queued.append(event)
        self._counts[event.asset] += 1
        self.look_soon()

    def is_updated(self, asset: Asset) -> bool:
        return self._counts[self._assets.resolve(asset)] > 0

    def look_soon(self) -> None:
        """After all else that happens at this instant, so that events which come together are seen together."""
        if self.queued:
            self._scheduler.clock.at(self._scheduler.clock.now, self._make_runs)

    def _make_runs(self) -> None:
        loaded, scheduler = self.loaded, self._scheduler
        batched = (
            self.condition.requires_batching
            or loaded.schedule.timetable.batch_asset_events
            or loaded.version.batches_asset_events
        )
        while (
            loaded.dag_id not in scheduler.paused
            and scheduler.queues[loaded.dag_id].outside_backfills < loaded.graph.max_active_runs
            and self.condition.is_met(self.is_updated)
        ):
            if loaded.graph.catchup and self.missed and not loaded.version.batches_asset_events:
                self._counts.update(event.asset for event in self.missed)
                self.queued, self.missed = deque(sorted([*self.missed, *self.queued], key=lambda event: event.id)), []
            events = [self.queued.popleft() for _ in range(len(self.queued) if batched else 1)]
            self._counts.subtract(event.asset for event in events)
            self._create(loaded.dag_id, events)

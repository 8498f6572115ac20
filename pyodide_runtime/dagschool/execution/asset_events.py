"""Asset events, and the three views of them in a task's context."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass, field, replace
from datetime import datetime
from types import SimpleNamespace
from typing import Any, Self

from dagschool.errors import Location, Refusal
from dagschool.sdk.assets import Asset
from dagschool.sdk.unsupported import unsupported_attributes


@dataclass(frozen=True, eq=False)
class AssetEvent:
    id: int
    asset: Asset
    timestamp: datetime
    extra: dict[str, Any]
    source_dag_id: str
    source_run_id: str
    source_task_id: str
    source_map_index: int
    source_dag_run: Any = field(repr=False)
    tick: int = field(repr=False)  # of the clock, which orders what happens at one instant
    partition_key = None

    @property
    def dataset(self) -> Asset:
        return self.asset

    @property
    def source_task_instance(self) -> SimpleNamespace:
        def xcom_pull(*, key: str = "return_value", default: Any = None) -> Any:
            return self.source_dag_run.xcoms.one(self.source_task_id, key, self.source_map_index, default)

        names = {name: getattr(self, f"source_{name}") for name in ("dag_id", "run_id", "task_id", "map_index")}
        return SimpleNamespace(**names, xcom_pull=xcom_pull)

    def for_a_try(self) -> Self:
        return replace(self, extra=deepcopy(self.extra))


class Assets:
    """The assets that a deployment's DAGs name, and each one's events."""

    def __init__(self) -> None:
        self.events: dict[Asset, list[AssetEvent]] = defaultdict(list)
        self._by_name: dict[str, Asset] = {}
        self._by_uri: dict[str, Asset] = {}

    def declare(self, asset: Asset, location: Location) -> None:
        for other in self._by_name.setdefault(asset.name, asset), self._by_uri.setdefault(asset.uri, asset):
            if other != asset:
                message = f"{asset!r} and {other!r} share a name or a URI, so Airflow would activate only one of them."
                raise Refusal.at(location, f"{message} Give both the same name and URI, or different ones.")

    def resolve(self, asset: Asset) -> Asset:
        return (self._by_name.get(asset.name) or self._by_uri.get(asset.uri, asset)) if asset.is_reference else asset


@unsupported_attributes("asset events", "build for_asset_alias")
class _ByAsset(Mapping[Any, Any]):
    def __init__(self, assets: Assets, values: dict[Asset, Any]) -> None:
        self._assets, self._values = assets, values

    def __getitem__(self, asset: Any) -> Any:
        if not isinstance(asset, Asset):
            raise TypeError(f"Look the events up by the Asset itself, and not by {asset!r}.")
        return self._values[self._assets.resolve(asset)]

    def __iter__(self) -> Iterator[Asset]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __repr__(self) -> str:
        return repr(dict(self._values))

    def for_asset(self, *, name: str | None = None, uri: str | None = None) -> Any:
        return self[Asset(name, uri) if name and uri else Asset.ref(name=name, uri=uri)]


class TriggeringAssetEvents(_ByAsset):
    """An asset that is not among them has an empty list."""

    def __init__(self, assets: Assets, events: Iterable[AssetEvent]) -> None:
        super().__init__(assets, defaultdict(list))
        for event in events:
            self._values[event.asset].append(event.for_a_try())


class OutletEvents(_ByAsset):
    """Holds the `extra` of each event that the task will make."""

    def __init__(self, assets: Assets) -> None:
        super().__init__(assets, defaultdict(lambda: SimpleNamespace(extra={}, add=lambda *_, **__: None)))


class InletEvents(_ByAsset):
    """All the events so far of each of the task's inlets, oldest first."""

    def __init__(self, assets: Assets, inlets: list[Any]) -> None:
        self._inlets = [assets.resolve(inlet) for inlet in inlets if isinstance(inlet, Asset)]
        super().__init__(assets, {inlet: _EventList(assets.events[inlet]) for inlet in self._inlets})

    def __getitem__(self, asset: Any) -> Any:
        return super().__getitem__(self._inlets[asset] if isinstance(asset, int) else asset)


@unsupported_attributes("inlet_events[...]", "extra partition_key partition_key_regexp_pattern")
class _EventList:
    def __init__(self, events: list[AssetEvent]) -> None:
        self._events = events

    def __len__(self) -> int:
        return len(self._events)

    def __getitem__(self, index: Any) -> Any:
        found = self._events[index]
        return [event.for_a_try() for event in found] if isinstance(index, slice) else found.for_a_try()

    def after(self, after: Any) -> "_EventList":
        return _EventList([event for event in self._events if event.timestamp >= datetime.fromisoformat(str(after))])

    def before(self, before: Any) -> "_EventList":
        return _EventList([event for event in self._events if event.timestamp <= datetime.fromisoformat(str(before))])

    def ascending(self, ascending: bool = True) -> "_EventList":
        return _EventList(sorted(self._events, key=lambda event: event.id, reverse=not ascending))

    def limit(self, limit: int) -> "_EventList":
        return _EventList(self._events[:limit])

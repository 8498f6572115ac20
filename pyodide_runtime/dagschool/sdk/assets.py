"""Assets. A file can declare them, but only one DAG is simulated at a time, so their events start no run."""

from collections import defaultdict
from types import SimpleNamespace
from typing import Any, NamedTuple

from dagschool.schedules import BaseAsset
from dagschool.sdk.environment import current
from dagschool.sdk.unsupported import unsupported_attributes


class _Condition(BaseAsset):
    def __init__(self, *parts: BaseAsset) -> None:
        self.objects = parts

    def __and__(self, other: BaseAsset) -> "AssetAll":
        return AssetAll(self, other)

    def __or__(self, other: BaseAsset) -> "AssetAny":
        return AssetAny(self, other)


class AssetAll(_Condition):
    pass


class AssetAny(_Condition):
    pass


@unsupported_attributes("Asset", "access_control asset_type group normalized_uri requires_batching watchers")
class Asset(_Condition):
    def __init__(self, name: str | None = None, uri: str | None = None, *, extra: Any = None, **_: object) -> None:
        self.name, self.uri, self.extra = name or uri, uri or name, extra or {}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Asset) and (self.name, self.uri) == (other.name, other.uri)

    def __hash__(self) -> int:
        return hash((self.name, self.uri))

    def __repr__(self) -> str:
        return f"Asset(name={self.name!r}, uri={self.uri!r})"

    @classmethod
    def ref(cls, *, name: str | None = None, uri: str | None = None) -> "Asset":
        return cls(name, uri)


class AssetAlias(Asset):
    pass


class Metadata(NamedTuple):
    asset: Asset
    extra: Any = None
    alias: AssetAlias | None = None


@unsupported_attributes("asset events", "build for_asset for_asset_alias")
class Events(defaultdict[Any, Any]):
    """By asset."""


def no_events() -> list[object]:
    current().note("Asset events are not simulated, so an inlet has none.", kind="not_simulated")
    return []


def outlet_events() -> dict[Any, SimpleNamespace]:
    """Takes what a task says about its outlets. Nothing reads it."""
    return Events(lambda: SimpleNamespace(extra={}, add=lambda *_, **__: None))

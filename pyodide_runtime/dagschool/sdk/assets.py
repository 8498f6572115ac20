"""Assets. A file can declare them, but only one DAG is simulated at a time, so their events start no run."""

from collections import defaultdict
from types import SimpleNamespace
from typing import Any, NamedTuple

from dagschool.schedules import BaseAsset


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


class Asset(_Condition):
    def __init__(self, name: str | None = None, uri: str | None = None, *, extra: Any = None, **_: object) -> None:
        self.name, self.uri, self.extra = name or uri, uri or name, extra or {}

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


def outlet_events() -> dict[Any, SimpleNamespace]:
    """Takes what a task says about its outlets. Nothing reads it."""
    return defaultdict(lambda: SimpleNamespace(extra={}, add=lambda *_, **__: None))

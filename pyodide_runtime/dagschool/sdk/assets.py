"""Assets, and the conditions on them that can be a DAG's schedule."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from dagschool.schedules import BaseAsset
from dagschool.sdk.unsupported import old_attributes, unsupported, unsupported_attributes


class AssetCondition(BaseAsset):
    def __init__(self, *objects: Any) -> None:
        if wrong := [each for each in objects if not isinstance(each, AssetCondition)]:
            raise TypeError(f"Only assets can be joined with & and |, and {wrong[0]!r} is not one.")
        self.objects: tuple[AssetCondition, ...] = objects

    def __and__(self, other: BaseAsset) -> "AssetAll":
        return AssetAll(self, other)

    def __or__(self, other: BaseAsset) -> "AssetAny":
        return AssetAny(self, other)

    def assets(self) -> Iterator["Asset"]:
        for part in self.objects:
            yield from part.assets()

    def is_met(self, is_updated: Callable[["Asset"], bool]) -> bool:
        return any(part.is_met(is_updated) for part in self.objects)

    @property
    def requires_batching(self) -> bool:
        return any(part.requires_batching for part in self.objects)

    def in_words(self) -> str:
        parts = [f"({part.in_words()})" if len(part.objects) > 1 else part.in_words() for part in self.objects]
        return (" & " if isinstance(self, AssetAll) else " | ").join(parts)


class AssetAny(AssetCondition):
    pass


class AssetAll(AssetCondition):
    def is_met(self, is_updated: Callable[["Asset"], bool]) -> bool:
        return bool(self.objects) and all(part.is_met(is_updated) for part in self.objects)

    @property
    def requires_batching(self) -> bool:
        return len(self.objects) > 1 or super().requires_batching


@unsupported_attributes("Asset", "access_control normalized_uri")
@old_attributes("Asset", "as_expression evaluate iter_dag_dependencies iter_dataset_aliases iter_datasets")
class Asset(AssetCondition):
    asset_type, objects, watchers = "asset", (), ()
    is_reference = False  # if so, only its name or its URI is known

    def __init__(
        self,
        name: str | None = None,
        uri: str | None = None,
        *,
        group: str = "asset",
        extra: Any = None,
        watchers: object = None,
        access_control: object = None,
    ) -> None:
        if not (name or uri):
            raise TypeError("An asset needs a name or a uri.")
        if watchers:
            unsupported("asset watchers")
        self.name, self.group, self.extra = str(name or uri), group, extra or {}
        self.uri = str(uri or name).rstrip("/") if "://" in str(uri or name) else str(uri or name)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Asset) and (self.name, self.uri) == (other.name, other.uri)

    def __hash__(self) -> int:
        return hash((self.name, self.uri))

    def __repr__(self) -> str:
        return f"Asset(name={self.name!r}, uri={self.uri!r})"

    def __fspath__(self) -> str:
        return self.uri

    @staticmethod
    def ref(*, name: str | None = None, uri: str | None = None) -> "Asset":
        reference = Asset(name, uri)
        reference.is_reference = True
        return reference

    def assets(self) -> Iterator["Asset"]:
        yield self

    def is_met(self, is_updated: Callable[["Asset"], bool]) -> bool:
        return is_updated(self)

    def in_words(self) -> str:
        return self.name


class AssetAlias(AssetCondition):
    def __init__(self, name: str, **_: object) -> None:
        unsupported("asset aliases")
        self.name, self.objects = name, ()


class Metadata(NamedTuple):
    """What a task yields to give an asset's event its extra."""

    asset: Asset
    extra: Any = None
    alias: AssetAlias | None = None

"""Keeps what a file or a try does to `os.environ` from outliving it."""

import os
from collections.abc import Mapping
from typing import Any

_environ: Any = os.environ  # its `_data` is copied fifty times as fast as it is, and each try needs a copy


def snapshot() -> dict[Any, Any]:
    return dict(_environ._data)


def apply(changes: Mapping[str, str | None]) -> None:
    for name, value in changes.items():
        if value is None:
            _environ.pop(name, None)
        else:
            _environ[name] = value


def restore(before: Mapping[Any, Any]) -> dict[str, str | None]:
    """Returns the changes that this takes back."""
    if _environ._data == before:
        return {}
    keys = {key for key, _ in _environ._data.items() ^ before.items()}
    changes = {name: _environ.get(name) for name in map(_environ.decodekey, keys)}
    apply({_environ.decodekey(key): _environ.decodevalue(before[key]) if key in before else None for key in keys})
    return changes

"""What Airflow has and the look-alike has not is refused by name."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from dagschool.sdk.environment import active, current

Class = TypeVar("Class", bound=type)


def unsupported(what: str) -> Any:
    return current().policy.unsupported(what)


class _UnsupportedAttribute:
    def __init__(self, what: str) -> None:
        self._what = what

    def __get__(self, *_: object) -> Any:
        return unsupported(self._what) if active else self  # a tool may look through the class


def unsupported_attributes(owner: str, names: str) -> Callable[[Class], Class]:
    """An AttributeError would fail a task that Airflow passes."""

    def mark(cls: Class) -> Class:
        for name in names.split():
            setattr(cls, name, _UnsupportedAttribute(f"{owner}.{name}"))
        return cls

    return mark


class _OldAttribute:
    def __init__(self, cls: type, name: str, read: Callable[[], object]) -> None:
        self._class, self._name, self._read = cls, name, read

    def __get__(self, instance: object, owner: type) -> Any:
        with suppress(AttributeError):  # a mixin further along may have the name
            return getattr(super(self._class, owner if instance is None else instance), self._name)
        if not active:
            return self
        if not current().version.old_attributes:
            raise AttributeError(f"{owner.__name__} has no attribute {self._name!r}. It was removed in Airflow 3.")
        return self._read()


def old_attributes(owner: str, names: str = "", **values: object) -> Callable[[Class], Class]:
    """Those that only Airflow 2 has. There, the `values` are given and the `names` are refused."""

    def mark(cls: Class) -> Class:
        for name in names.split():
            setattr(cls, name, _OldAttribute(cls, name, partial(unsupported, f"{owner}.{name}")))
        for name in values:
            setattr(cls, name, _OldAttribute(cls, name, partial(values.get, name)))
        return cls

    return mark

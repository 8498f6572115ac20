"""What Airflow has and the look-alike has not is refused by name."""

from collections.abc import Callable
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

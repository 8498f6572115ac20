"""Values that a file only refers to while it loads, and that get their content when a task runs."""

from collections.abc import Mapping
from typing import Any


class Resolvable:
    def resolve(self, context: Mapping[str, Any]) -> Any:
        raise NotImplementedError


class Literal(Resolvable):
    """Keeps a value from being read as a template."""

    def __init__(self, value: Any) -> None:
        self._value = value

    def resolve(self, context: Mapping[str, Any]) -> Any:
        return self._value

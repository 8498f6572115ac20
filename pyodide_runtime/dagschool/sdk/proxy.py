"""A value of the context that Airflow wraps, so that it can fetch it late or warn of its use."""

import operator
from typing import Any


class Proxy:
    """Passes for its value, except that it never `is None` and XCom cannot store it."""

    def __init__(self, value: Any) -> None:
        self.__wrapped__ = value

    def __getattr__(self, name: str) -> Any:
        return getattr(object.__getattribute__(self, "__wrapped__"), name)

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return type(self.__wrapped__)


def _forward(name: str, function: Any) -> None:
    setattr(Proxy, f"__{name}__", lambda self, *others: function(self.__wrapped__, *others))


for _function in (bool, str, repr, format, hash, len, iter):
    _forward(_function.__name__, _function)
for _name in ("eq", "ne", "lt", "le", "gt", "ge", "add", "sub", "getitem", "contains"):
    _forward(_name, getattr(operator, _name))
_forward("radd", lambda value, other: other + value)
_forward("rsub", lambda value, other: other - value)

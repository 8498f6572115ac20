"""Small pieces of a verdict's sentences."""

from collections.abc import Iterable
from datetime import datetime
from reprlib import Repr

_BRIEF = Repr()
_BRIEF.maxstring = _BRIEF.maxother = 80


def listed(parts: Iterable[str], word: str = "and") -> str:
    *others, last = parts
    return f"{', '.join(others)} {word} {last}" if others else last


def code(names: Iterable[object], word: str = "and") -> str:
    return listed((f"`{name}`" for name in names), word)


def value(shown: object) -> str:
    return f"`{_BRIEF.repr(shown)}`"


def moment(instant: datetime | None) -> str:
    if instant is None:
        return "none"
    return instant.strftime("%Y-%m-%d %H:%M:%S" if instant.second else "%Y-%m-%d %H:%M")

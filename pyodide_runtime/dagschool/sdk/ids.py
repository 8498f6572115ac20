"""What an id may look like, and how a repeated one gets its suffix."""

import re

_TASK_OR_DAG_ID = re.compile(r"[\w.-]{1,250}")
_GROUP_ID = re.compile(r"[\w-]{1,200}")
_SUFFIXED = re.compile(r"(.*)__(\d+)")


def check_id(kind: str, name: object) -> str:
    pattern, dots = (_GROUP_ID, "") if kind == "group_id" else (_TASK_OR_DAG_ID, "dots, ")
    if not isinstance(name, str):
        raise TypeError(f"A {kind} must be a string, and {name!r} is not.")
    if not pattern.fullmatch(name):
        raise ValueError(f"{name!r} is not a valid {kind}. Keep it short: letters, digits, {dots}dashes, underscores.")
    return name


class UsedIds:
    """The ids of a DAG's tasks and groups, which share one space."""

    def __init__(self) -> None:
        self._used: set[str] = set()
        self._highest_suffix: dict[str, int] = {}

    def __contains__(self, full_id: str) -> bool:
        return full_id in self._used

    def add(self, full_id: str) -> None:
        self._used.add(full_id)
        if match := _SUFFIXED.fullmatch(full_id):
            self._highest_suffix[match[1]] = max(int(match[2]), self._highest_suffix.get(match[1], 0))

    def unused(self, name: str, prefix: str = "") -> str:
        """`name`, or `name__1`, `name__2` and so on if it is taken under this prefix."""
        if prefix + name not in self._used:
            return name
        stem = match[1] if (match := _SUFFIXED.fullmatch(name)) else name
        return f"{stem}__{self._highest_suffix.get(prefix + stem, 0) + 1}"

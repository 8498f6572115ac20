"""Notices an answer that patches the engine or the checker, and undoes the damage.

An answer shares its interpreter with the checker, so this stops patching and not every conceivable cheat.
"""

import builtins
import sys
from collections.abc import Callable, Iterator
from types import FunctionType, ModuleType
from typing import Any

from dagschool.errors import Refusal
from dagschool.grading.verdict import Verdict
from dagschool.time_limit import TimeUp, time_limit


def judge_guarded(judge: Callable[[], Verdict], seconds: float, too_slow: str, advice: str) -> Verdict:
    """Runs an answer's code within a time limit. `advice` is for one that patches the check."""
    restore = TamperGuard().restore
    try:
        with time_limit(seconds):
            return judge()
    except TimeUp:
        raise Refusal(f"{too_slow} Look for a loop that never ends.") from None
    finally:
        if patched := restore():
            raise Refusal(f"This answer replaces `{patched[0]}`, which the check relies on. {advice}")


class TamperGuard:
    """Remembers Dagschool's code and constants as they are now."""

    def __init__(self) -> None:
        self._owners = [(owner, dict(vars(owner))) for owner in _owners()]
        named = [(owner, name, value) for owner, names in self._owners for name, value in names.items()]
        self._fixed = [(owner, name, value) for owner, name, value in named if _is_fixed(name, value)]
        self._code = [(value, value.__code__) for _, _, value in self._fixed if type(value) is FunctionType]
        self._tables = [(name, value, dict(value)) for _, name, value in self._fixed if type(value) is dict]

    def restore(self) -> list[str]:
        """Put all back, and name what had been changed. Bind this method before the answer runs."""
        changed = []
        for owner, name, original in self._fixed:
            if owner.__dict__.get(name) is not original:
                changed.append(name)
                setattr(owner, name, original)
        for owner, names in self._owners:
            for name in owner.__dict__.keys() - names.keys():
                # A new name matters if it hides a built-in or an inherited one. Python adds dunder caches itself.
                hidden = owner.__mro__[1:] if isinstance(owner, type) else [builtins]
                if owner is not builtins and not name.startswith("__") and any(hasattr(h, name) for h in hidden):
                    changed.append(name)
                    delattr(owner, name)
        for function, code in self._code:
            if function.__code__ is not code:
                changed.append(function.__name__)
                function.__code__ = code
        for name, table, contents in self._tables:
            if table != contents:
                changed.append(name)
                table.clear()
                table.update(contents)
        for _, _, value in self._fixed if changed else ():
            if hasattr(type(value), "cache_clear"):
                value.cache_clear()  # It may remember what the patched code said.
        return changed


def _owners() -> Iterator[Any]:
    yield builtins
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] == "dagschool":
            yield module
            yield from (each for each in vars(module).values() if isinstance(each, type) and each.__module__ == name)


def _is_fixed(name: str, value: object) -> bool:
    """Code and constants, as against the variables that a simulation sets."""
    return name.isupper() or callable(value) or isinstance(value, ModuleType | property | classmethod)

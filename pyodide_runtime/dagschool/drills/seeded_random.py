"""Random choices that are the same on every machine."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class SeededRandom:
    """Of `Random`'s methods, Python promises only that `random()` gives the same numbers in every version."""

    def __init__(self, seed: str) -> None:
        self._next = Random(int.from_bytes(seed.encode())).random

    def chance(self, probability: float) -> bool:
        return self._next() < probability

    def between(self, low: int, high: int) -> int:
        """Both ends are included."""
        return low + int(self._next() * (high - low + 1))

    def pick(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        return sorted(options, key=lambda _: self._next())

    def seed(self) -> int:
        """For another drill."""
        return self.between(0, 999_999_999)

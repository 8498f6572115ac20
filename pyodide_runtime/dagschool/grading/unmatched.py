"""Compares two lists of rows whose order does not count."""

from collections import Counter
from collections.abc import Hashable, Iterable


def unmatched(rows: Iterable[Hashable], others: Iterable[Hashable]) -> list[int]:
    """The indexes of the rows that have no partner in `others`. A partner serves once, so duplicates count."""
    partners, alone = Counter(others), []
    for index, row in enumerate(rows):
        partners[row] -= 1
        if partners[row] < 0:
            alone.append(index)
    return alone

"""Lines up two results, row against row."""

from typing import NamedTuple

from dagschool.grading.sql.harness import comparable
from dagschool.grading.unmatched import unmatched
from dagschool.sql.query import Result, Row


class Change(NamedTuple):
    """One row that both results have, by its place in each, with other values in some columns."""

    expected: int
    actual: int
    columns: list[int]


class Difference(NamedTuple):
    changed: list[Change]
    missing: list[int]
    extra: list[int]
    moved: list[int]
    """The places that hold another row, when only the order is wrong."""


def difference(expected: Result, actual: Result) -> Difference:
    wanted, got = [comparable(row) for row in expected.rows], [comparable(row) for row in actual.rows]
    missing, extra = unmatched(wanted, got), unmatched(got, wanted)
    if not missing and not extra:
        return Difference([], [], [], [place for place, row in enumerate(wanted) if row != got[place]])
    changed = []
    for place in list(missing):
        pairs = (Change(place, other, _differing(wanted[place], got[other])) for other in extra)
        # A row is known by its first column, unless it is the only one on each side.
        same_row = [pair for pair in pairs if 0 not in pair.columns or len(wanted) == len(got) == 1]
        if closest := min(same_row, key=lambda pair: len(pair.columns), default=None):
            changed.append(closest)
            missing.remove(place)
            extra.remove(closest.actual)
    return Difference(changed, missing, extra, [])


def _differing(one: Row, other: Row) -> list[int]:
    return [column for column, (a, b) in enumerate(zip(one, other, strict=True)) if a != b]

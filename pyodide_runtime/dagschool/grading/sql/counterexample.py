"""The counterexample as the learner sees it: the few rows, and both results with their differences marked."""

from collections.abc import Sequence
from typing import Any

from dagschool.grading.sql.difference import difference
from dagschool.grading.sql.harness import Harness, Mismatch
from dagschool.grading.verdict import Rows, Table
from dagschool.sql.query import plain

MAX_SHOWN = 20
WIDE = 24


def counterexample(harness: Harness, mismatch: Mismatch) -> Rows:
    expected, actual = mismatch.expected, mismatch.actual
    changed, missing, extra, moved = difference(expected, actual)
    wanted = [(change.expected, column) for change in changed for column in change.columns]
    got = [(change.actual, column) for change in changed for column in change.columns]
    return Rows(
        inputs=_inputs(harness, mismatch),
        expected=_table("Expected", expected.columns, expected.rows, missing + moved, wanted),
        actual=_table("Your result", actual.columns, actual.rows, extra + moved, got),
    )


def mentioned(harness: Harness, mismatch: Mismatch) -> set[str]:
    """Every name in the solution and in the answer."""
    return {token.text.lower().strip('"`[]') for token in (*harness.solution.tokens, *mismatch.query.tokens)}


def _inputs(harness: Harness, mismatch: Mismatch) -> list[Table]:
    """Only the tables and columns that either query names, and each table's first column, so that they fit a phone."""
    names, tables = mentioned(harness, mismatch), []
    for name, columns in harness.columns.items():
        if name.lower() in names:
            kept = [place for place, column in enumerate(columns) if place == 0 or column.lower() in names]
            # Long ids go last, where they hide nothing else on a narrow screen.
            kept.sort(key=lambda place: any(len(str(row[place])) > WIDE for row in mismatch.tables[name]))
            rows = [[row[place] for place in kept] for row in mismatch.tables[name]]
            tables.append(_table(name, [columns[place] for place in kept], sorted(rows, key=str)))
    return tables


def _table(
    title: str,
    columns: Sequence[str],
    rows: Sequence[Sequence[Any]],
    marked: Sequence[int] = (),
    cells: Sequence[tuple[int, int]] = (),
) -> Table:
    """A long table is cut, but never before its first marked row."""
    places = sorted({*marked, *(place for place, _ in cells)})
    count = max(MAX_SHOWN, places[0] + 1 if places else 0)
    return Table(
        title=title,
        columns=list(columns),
        rows=[plain(row) for row in rows[:count]],
        marked=[place for place in places if place < count],
        cells=[[place, column] for place, column in cells if place < count],
        omitted=max(len(rows) - count, 0),
    )

"""Takes rows out of a database for as long as the query stays wrong on what is left."""

from contextlib import suppress

from dagschool.errors import Refusal
from dagschool.grading.sql.harness import Harness, Mismatch
from dagschool.sql.databases import Tables

# Work is estimated from the number of rows, so that the search is quick and ends at the same place on every machine.
BUDGET = 8_000
TRIAL_OVERHEAD = 20


def shrink(harness: Harness, mismatch: Mismatch) -> Mismatch:
    """Try dropping a table's rows all at once, then by halves, down to single rows. Repeat until none can go."""
    spent, before = 0, None
    with suppress(Refusal):  # a query that fails or runs out of time here has been shown wrong already
        while before is not mismatch:
            before = mismatch
            for name in harness.columns:
                size, start = len(mismatch.tables[name]), 0
                while size and spent < BUDGET:
                    rows = mismatch.tables[name]
                    if start >= len(rows):
                        size, start = min(size // 2, len(rows)), 0
                        continue
                    left = _size(mismatch.tables) - size
                    spent += TRIAL_OVERHEAD + left + left**2 // 40  # joins grow faster than their tables
                    fewer = harness.tidied({**mismatch.tables, name: [*rows[:start], *rows[start + size :]]})
                    if _size(fewer) < _size(mismatch.tables) and (smaller := harness.compare(fewer, mismatch.query)):
                        mismatch = smaller
                    else:
                        start += size
    return mismatch


def _size(tables: Tables) -> int:
    return sum(map(len, tables.values()))

"""Experiments on a wrong answer, to find its cause. A cause is named only when an experiment has shown it.

They choose the words of a verdict, never the verdict.
"""

import re
from collections.abc import Callable, Iterator
from itertools import chain, islice
from sqlite3 import IntegrityError

from dagschool.grading.sql.counterexample import mentioned
from dagschool.grading.sql.difference import Difference, difference
from dagschool.grading.sql.harness import Harness, Mismatch, alike
from dagschool.grading.sql.similar_ids import id_kind
from dagschool.grading.sql.ties import sorts, tie_breaks
from dagschool.grading.verdict import Json
from dagschool.sql.clock import Value
from dagschool.sql.databases import Tables
from dagschool.sql.query import SUBTRACTED_TIME, Result, subtracted_time
from dagschool.sql.tokens import Statement, statements

TIME_OF_DAY = re.compile(r"(?<=^\d{4}-\d\d-\d\d )\d\d:\d\d:\d\d$")
MAX_EDITS = 8  # of one kind, tried on one answer
MAX_MATCHES = 4
SAMPLE = 20  # databases on which a cause must hold, where one could be a coincidence

HARD_CODED = "This looks hard-coded: it is right on the rows that you can see, and wrong once their ids are renamed."
ELAPSED = "This measures elapsed time, not calendar days. Apply `date()` to both times before you subtract."
FAN_OUT = "This is join fan-out: the join repeats a row once for each match in `{}`, and every copy counts."
INTEGER_DIVISION = "This is integer division: in SQLite `1 / 3` is 0. Multiply by `1.0` before you divide."
LOST_ROW = (
    "A row is lost when it has no match in `{}`. "
    "An inner join drops such a row, and so does a `WHERE` on the right-hand table of a `LEFT JOIN`."
)
NULL_FOR_ZERO = "Your result has NULL where 0 is expected. `COALESCE(x, 0)` replaces a NULL."
TEXT_FOR_NUMBER = "Your result has text where a number is expected. `CAST(x AS REAL)` converts it."
ROUNDING = "The values are rounded to the wrong number of decimals."
NO_SORT = "The query has no `ORDER BY`, so its rows may come in any order."
NO_TIE_BREAK = "A tie-break is missing: rows that tie on your sort keys may come in either order."


def known_mistake(harness: Harness, query: Statement, mismatch: Mismatch, known: list[Json]) -> Json | None:
    """The author's wrong answer that returns just what this one does, on every database."""
    ordered = bool(difference(mismatch.expected, mismatch.actual).moved)
    candidates = [(mistake, other) for mistake in known for other in statements(mistake.get("answer", ""))]
    candidates = [(mistake, other) for mistake, other in candidates if harness.compiles(other)]
    for tables in chain([mismatch.tables], harness.databases()):
        harness.load(tables)
        actual = harness.run(query)
        candidates = [(mistake, other) for mistake, other in candidates if alike(harness.run(other), actual, ordered)]
        if not candidates:
            return None
    return candidates[0][0]


def common_cause(harness: Harness, query: Statement, mismatch: Mismatch, original: Tables) -> str:
    """A cause that any exercise can have, or nothing. `mismatch` was shrunk from the tables `original`."""
    found = difference(mismatch.expected, mismatch.actual)
    harness.load(mismatch.tables)
    if subtracted_time(harness.runner, query):
        return SUBTRACTED_TIME
    if found.moved:
        variants = filter(harness.compiles, tie_breaks(query, len(mismatch.expected.columns)))
        has_ties = len({harness.run(variant).rows for variant in variants}) > 1
        return NO_SORT if not sorts(query) else NO_TIE_BREAK if has_ties else ""
    fractional = _edits(harness, query, "/", "* 1.0 /")
    if any(all(_agrees(harness, fixed, tables) for tables in _sample(harness, mismatch)) for fixed in fractional):
        return INTEGER_DIVISION
    if _depends_on_ids(harness, query):
        return HARD_CODED
    if _depends_on_time_of_day(harness, mismatch):
        return ELAPSED
    if any(token.key == "JOIN" for token in query.tokens):
        for name in sorted(mentioned(harness, mismatch) & mismatch.tables.keys()):
            if _fans_out(harness, query, mismatch, found, name):
                return FAN_OUT.format(name)
            if found.missing and _needs_match(harness, query, mismatch, original, name):
                return LOST_ROW.format(name)
    if found.changed:
        place, other, (column, *_) = found.changed[0]
        wanted, got = mismatch.expected.rows[place][column], mismatch.actual.rows[other][column]
        if wanted == 0 and got is None:
            return NULL_FOR_ZERO
        if isinstance(wanted, int | float) and isinstance(got, str):
            return TEXT_FOR_NUMBER
        if _only_rounding_differs(harness, query, mismatch):
            return ROUNDING
    return ""


def _fans_out(harness: Harness, query: Statement, mismatch: Mismatch, found: Difference, name: str) -> bool:
    """Whether each of the table's rows alone gives the expected value, and all of them give it once for each."""
    matches, expected, actual = mismatch.tables[name], mismatch.expected.rows, mismatch.actual.rows
    if not 1 < len(matches) <= MAX_MATCHES or len(expected) != 1:
        return False
    column = found.changed[0].columns[0] if found.changed else 0
    wanted = expected[0][column]
    multiplied = found.changed and isinstance(wanted, int) and actual[0][column] == wanted * len(matches)
    if not multiplied and actual != expected * len(matches):
        return False
    for match in matches:
        harness.load({**mismatch.tables, name: [match]})
        if any([row[column] for row in harness.run(each).rows] != [wanted] for each in (query, harness.solution)):
            return False
    return True


def _needs_match(harness: Harness, query: Statement, mismatch: Mismatch, original: Tables, name: str) -> bool:
    """Whether the lost row comes back with a `LEFT JOIN`, or once the empty table has a match for it."""
    if mismatch.tables[name]:
        return False
    wanted = len(mismatch.expected.rows)
    harness.load(mismatch.tables)
    if any(len(harness.run(fixed).rows) == wanted for fixed in _edits(harness, query, "JOIN", "LEFT JOIN")):
        return True
    harness.tidied({**mismatch.tables, name: original[name]})
    return len(harness.run(query).rows) == len(harness.run(harness.solution).rows) == wanted


def _only_rounding_differs(harness: Harness, query: Statement, mismatch: Mismatch) -> bool:
    def rounded(result: Result, digits: int) -> Result:
        return Result(
            rows=tuple(tuple(round(v, digits) if isinstance(v, float) else v for v in r) for r in result.rows)
        )

    results = []
    for tables in _sample(harness, mismatch):
        harness.load(tables)
        results.append((harness.run(harness.solution), harness.run(query)))
    # Python rounds an exact half to even, and SQLite away from zero. Then no cause is named.
    return any(
        all(alike(rounded(pair[side], digits), pair[1 - side], ordered=False) for pair in results)
        for digits in range(3)
        for side in (0, 1)
    )


def _depends_on_ids(harness: Harness, query: Statement) -> bool:
    """Whether the query is right on the example, and wrong once the ids that the exercise does not name change."""

    def rename(column: str, value: Value) -> Value:
        if isinstance(value, str) and id_kind(column) and f"'{value}'" not in harness.solution.text:
            return f"x{value}"
        return value

    renamed = _rewrite(harness, harness.example, rename)
    return _agrees(harness, query, harness.example) and not _agrees(harness, query, renamed)


def _depends_on_time_of_day(harness: Harness, mismatch: Mismatch) -> bool:
    """Whether, in an exercise about calendar days, the query turns right once every time is moved to midnight."""
    if "julianday(date(" not in harness.solution.text.lower():
        return False
    try:
        return all(
            _agrees(harness, mismatch.query, _rewrite(harness, tables, _midnight))
            for tables in _sample(harness, mismatch)
        )
    except IntegrityError:  # a time was part of a key
        return False


def _sample(harness: Harness, mismatch: Mismatch) -> Iterator[Tables]:
    return chain([mismatch.tables], islice(harness.databases(), SAMPLE))


def _midnight(_: str, value: Value) -> Value:
    return TIME_OF_DAY.sub("00:00:00", value) if isinstance(value, str) else value


def _edits(harness: Harness, query: Statement, old: str, new: str) -> Iterator[Statement]:
    """The query with one `old` token replaced, for each place where the result compiles."""
    tokens = [token for token in query.tokens if token.key == old][:MAX_EDITS]
    return filter(harness.compiles, (query.replacing(token, token, new) for token in tokens))


def _agrees(harness: Harness, query: Statement, tables: Tables) -> bool:
    harness.load(tables)
    return alike(harness.run(harness.solution), harness.run(query), ordered=False)


def _rewrite(harness: Harness, tables: Tables, change: Callable[[str, Value], Value]) -> Tables:
    return {name: [tuple(map(change, harness.columns[name], row)) for row in rows] for name, rows in tables.items()}

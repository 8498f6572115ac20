"""Puts a wrong result into words, and names the slip where the result gives it away."""

import math
from contextlib import suppress
from itertools import takewhile

from dagschool.errors import Refusal
from dagschool.grading.sql import probes
from dagschool.grading.sql.bench import Bench, Mismatch, comparable
from dagschool.grading.sql.difference import Difference, difference
from dagschool.grading.sql.evidence import mentioned
from dagschool.grading.sql.ties import sorts
from dagschool.grading.verdict import Json
from dagschool.sql.clock import Value
from dagschool.sql.query import Row, plain
from dagschool.sql.tokens import Statement

MAX_QUOTED = 60
MAX_LABELS = 3

HARD_CODED = "This looks hard-coded: it fits the rows that you can see, but not the same rows under other ids."
ELAPSED = "This measures elapsed time, not calendar days. Cut both times down to `date()` before you subtract."
FAN_OUT = "This looks like join fan-out: a join repeats a row once for each match, and every copy counts."
INTEGER_DIVISION = "This looks like integer division: in SQLite `1 / 3` is 0. Multiply by `1.0` before you divide."
LOST_ROW = (
    "A row is lost when it has no match in `{}`. "
    "An inner join drops it, and so does a `WHERE` on the right-hand side of a `LEFT JOIN`."
)
NULL_FOR_ZERO = "A NULL stands where 0 should: `SUM` over no rows is NULL, and so is a `LEFT JOIN` with no match."
INEXACT = (
    "This is off by a tiny fraction. `julianday` counts in days and cannot hold a second exactly, "
    "so subtract `unixepoch` values, which are whole seconds."
)
TEXT_FOR_NUMBER = "This gives text where a number is wanted. `printf` and `strftime` give text; `ROUND` does not."
NO_SORT = "The query has no `ORDER BY`, so its rows may come in any order."
NO_TIE_BREAK = "A tie-break is missing: rows that tie on your sort keys may come in either order."


def column_slip(expected: tuple[str, ...], actual: tuple[str, ...]) -> str | None:
    """What is wrong with the columns' names or order, if anything. Letter case does not count."""
    wanted, got = [name.lower() for name in expected], [name.lower() for name in actual]
    if wanted == got:
        return None
    missing, extra = (
        [name for name in wanted if name not in got],
        [name for name in actual if name.lower() not in wanted],
    )
    if missing and len(got) == len(wanted) and extra:
        slip = f"The column {_quote(extra[0])} should be named `{missing[0]}`. Name it with `AS`."
    elif missing:
        slip = f"The column `{missing[0]}` is missing."
    elif len(got) > len(wanted):
        slip = f"The column {_quote(extra[0])} was not asked for." if extra else "A column comes twice."
    else:
        slip = "The columns are in the wrong order."
    return f"{slip} Return `{', '.join(expected)}`."


def explain_mismatch(bench: Bench, query: Statement, mismatch: Mismatch, known: list[Json]) -> str:
    """The slip, if it can be told, and then the first difference."""
    found = difference(mismatch.expected, mismatch.actual)
    message = _first_difference(bench, mismatch, found)
    with suppress(Refusal):  # the probes run the query again, and time may run out
        message = f"{_common_slip(bench, query, mismatch, found)} {message}".strip()
        twin = probes.twin(bench, query, mismatch, known, ordered=bool(found.moved))
        if twin and twin["gets"].endswith("."):  # a sentence of the author's, and not a piece of one of ours
            return f"{twin['gets']} {_first_difference(bench, mismatch, found)}"
    return message


def _first_difference(bench: Bench, mismatch: Mismatch, found: Difference) -> str:
    columns, expected, actual = mismatch.expected.columns, mismatch.expected.rows, mismatch.actual.rows
    if found.changed:
        place, other, (column, *_) = found.changed[0]
        owner = f" for {_label(expected[place][:column])}" if column else ""
        wanted, got = _quote(expected[place][column]), _quote(actual[other][column])
        return f"On the rows shown, `{columns[column]}`{owner} should be {wanted}, and yours is {got}."
    if found.missing:
        return f"On the rows shown, your result lacks the row for {_label(expected[found.missing[0]])}."
    if found.extra:
        row = actual[found.extra[0]]
        if comparable(row) in map(comparable, expected):
            return f"On the rows shown, your result repeats the row for {_label(row)}."
        return f"On the rows shown, your result has a row too many, for {_label(row)}."
    return _misorder(bench.order, columns, expected[found.moved[0]], actual[found.moved[0]])


def _misorder(order: list[str], columns: tuple[str, ...], first: Row, second: Row) -> str:
    """Which sort key puts `first` before `second`."""
    tied: list[str] = []
    for name, *direction in map(str.split, order):
        if first[column := columns.index(name)] != second[column]:
            way = "descending" if "DESC" in map(str.upper, direction) else "ascending"
            tie = f"Two rows tie on `{', '.join(tied)}`, so sort them" if tied else "Sort"
            values = f"{_quote(first[column])} comes before {_quote(second[column])}"
            return f"The rows are right, but not their order. {tie} by `{name}`, {way}: {values}."
        tied.append(name)
    return "The rows are right, but not their order."


def _common_slip(bench: Bench, query: Statement, mismatch: Mismatch, found: Difference) -> str:
    expected, actual = mismatch.expected.rows, mismatch.actual.rows
    if probes.leans_on_ids(bench, query):
        return HARD_CODED
    if found.moved:
        return NO_SORT if not sorts(query) else NO_TIE_BREAK if probes.has_ties(bench, query, mismatch) else ""
    if probes.leans_on_time_of_day(bench, mismatch):
        return ELAPSED
    names = mentioned(bench, mismatch)
    sizes = {name: len(rows) for name, rows in mismatch.tables.items() if name in names}
    joins = any(token.key == "JOIN" for token in query.tokens)
    if found.changed:
        place, other, (column, *_) = found.changed[0]
        wanted, got = expected[place][column], actual[other][column]
        if joins and isinstance(wanted, int) and wanted and any(got == wanted * n for n in sizes.values() if n > 1):
            return FAN_OUT
        close = isinstance(got, float) and isinstance(wanted, int | float) and abs(got - wanted) < 0.001
        if close and any(token.key == "JULIANDAY" for token in query.tokens):
            return INEXACT
        return _value_slip(wanted, got, divides=any(token.text == "/" for token in query.tokens))
    cut_short = actual and any(token.key == "LIMIT" for token in query.tokens)  # then the join may be blameless
    if joins and found.missing and not cut_short and (empty := [name for name, size in sizes.items() if not size]):
        return LOST_ROW.format(empty[0])
    return FAN_OUT if joins and len(set(actual)) < len(actual) else ""


def _value_slip(wanted: Value, got: Value, divides: bool) -> str:
    if not isinstance(wanted, int | float):
        return ""
    if got is None:
        return NULL_FOR_ZERO if wanted == 0 else ""
    if isinstance(got, str | bytes):
        return TEXT_FOR_NUMBER
    if divides and isinstance(wanted, float) and got in (0, math.floor(wanted)):
        return INTEGER_DIVISION
    rounds = any(round(got, digits) == wanted or round(wanted, digits) == got for digits in range(5))
    return "The rounding is off." if rounds else ""


def _label(row: Row) -> str:
    """A row by its first value and the texts that follow it, which are as a rule its key."""
    texts = takewhile(lambda value: isinstance(value, str), row[1:MAX_LABELS])
    return " / ".join(map(_quote, (row[0], *texts)))


def _quote(value: Value) -> str:
    text = "NULL" if value is None else " ".join(str(plain([value])[0]).replace("`", "'").split()) or "''"
    return f"`{text[:MAX_QUOTED]}{'…' * (len(text) > MAX_QUOTED)}`"

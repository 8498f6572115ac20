"""Puts a wrong result into words: its cause, if that can be shown, and the first difference."""

from contextlib import suppress
from itertools import takewhile

from dagschool.errors import Refusal
from dagschool.grading.sql.causes import common_cause, known_mistake
from dagschool.grading.sql.difference import difference
from dagschool.grading.sql.harness import Harness, Mismatch, comparable
from dagschool.sql.clock import Value
from dagschool.sql.databases import Tables
from dagschool.sql.query import Row, plain
from dagschool.sql.tokens import Statement

MAX_QUOTED = 60
MAX_LABELS = 3


def column_mistake(expected: tuple[str, ...], actual: tuple[str, ...]) -> str | None:
    """What is wrong with the columns' names or order, if anything. Letter case does not count."""
    wanted, got = [name.lower() for name in expected], [name.lower() for name in actual]
    if wanted == got:
        return None
    missing, extra = (
        [name for name in wanted if name not in got],
        [name for name in actual if name.lower() not in wanted],
    )
    if missing and len(got) == len(wanted) and extra:
        mistake = f"The column {_quote(extra[0])} should be named `{missing[0]}`. Name it with `AS`."
    elif missing:
        mistake = f"The column `{missing[0]}` is missing."
    elif len(got) > len(wanted):
        mistake = f"The column {_quote(extra[0])} was not asked for." if extra else "A column comes twice."
    else:
        mistake = "The columns are in the wrong order."
    return f"{mistake} Return `{', '.join(expected)}`."


def explain_mismatch(harness: Harness, query: Statement, mismatch: Mismatch, original: Tables) -> str:
    """`mismatch` was shrunk from the tables `original`."""
    cause = ""
    with suppress(Refusal):  # the experiments run the query again, and it may fail or run out of time
        # An author's sentence ends with a full stop. Any other `gets` quotes a part of one of ours.
        known = [mistake for mistake in harness.check.get("mistakes", []) if mistake["gets"].endswith(".")]
        mistake = known_mistake(harness, query, mismatch, known)
        cause = mistake["gets"] if mistake else common_cause(harness, query, mismatch, original)
    return f"{cause} {_first_difference(harness, mismatch)}".strip()


def _first_difference(harness: Harness, mismatch: Mismatch) -> str:
    found = difference(mismatch.expected, mismatch.actual)
    columns, expected, actual = mismatch.expected.columns, mismatch.expected.rows, mismatch.actual.rows
    if found.changed:
        place, other, (column, *_) = found.changed[0]
        owner = f" for {_label(expected[place][:column])}" if column else ""
        wanted, got = _quote(expected[place][column]), _quote(actual[other][column])
        if wanted == got and isinstance(actual[other][column], str):
            got = f"the text {got}"
        return f"On the rows shown, `{columns[column]}`{owner} should be {wanted}, and yours is {got}."
    if found.missing:
        return f"On the rows shown, your result lacks the row for {_label(expected[found.missing[0]])}."
    if found.extra:
        row = actual[found.extra[0]]
        if comparable(row) in map(comparable, expected):
            return f"On the rows shown, your result repeats the row for {_label(row)}."
        return f"On the rows shown, your result has an extra row, for {_label(row)}."
    return _misorder(harness.order, columns, expected[found.moved[0]], actual[found.moved[0]])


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


def _label(row: Row) -> str:
    """A row by its first value and the texts that follow it, which are as a rule its key."""
    texts = takewhile(lambda value: isinstance(value, str), row[1:MAX_LABELS])
    return " / ".join(map(_quote, (row[0], *texts)))


def _quote(value: Value) -> str:
    text = "NULL" if value is None else " ".join(str(plain([value])[0]).replace("`", "'").split()) or "''"
    return f"`{text[:MAX_QUOTED]}{'…' * (len(text) > MAX_QUOTED)}`"

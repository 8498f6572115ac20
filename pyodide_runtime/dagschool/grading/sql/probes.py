"""Experiments on an answer that is known to be wrong, to learn why. They choose the words, never the verdict."""

import re
from collections.abc import Callable
from sqlite3 import IntegrityError

from dagschool.grading.sql.bench import Bench, Mismatch, alike
from dagschool.grading.sql.ties import tie_breaks
from dagschool.grading.verdict import Json
from dagschool.sql.clock import Value
from dagschool.sql.databases import Tables
from dagschool.sql.query import Result
from dagschool.sql.tokens import Statement, statements

TIME_OF_DAY = re.compile(r"(?<=^\d{4}-\d\d-\d\d )\d\d:\d\d:\d\d$")


def twin(bench: Bench, query: Statement, mismatch: Mismatch, known: list[Json], ordered: bool) -> Json | None:
    """The author's known wrong answer that returns just what this one does, on every database."""
    suspects = [(slip, statement) for slip in known for statement in statements(slip.get("answer", ""))]
    suspects = [(slip, statement) for slip, statement in suspects if bench.compiles(statement)]
    databases = bench.databases()
    tables: Tables | None = mismatch.tables
    while suspects and tables is not None:
        bench.load(tables)
        actual = bench.run(query)
        suspects = [(slip, other) for slip, other in suspects if alike(bench.run(other), actual, ordered)]
        tables = next(databases, None)
    return suspects[0][0] if suspects else None


def has_ties(bench: Bench, query: Statement, mismatch: Mismatch) -> bool:
    """Whether the query's own sort keys leave the order of these rows open."""
    bench.load(mismatch.tables)
    rivals = tie_breaks(query, len(mismatch.expected.columns))
    return len({bench.run(rival).rows for rival in rivals if bench.compiles(rival)}) > 1


def leans_on_ids(bench: Bench, query: Statement) -> bool:
    """Whether the query is right on the example, and wrong once the ids that the exercise does not name change."""

    def rename(column: str, value: Value) -> Value:
        if isinstance(value, str) and column.endswith(("_id", "_name")) and f"'{value}'" not in bench.solution.text:
            return f"x{value}"
        return value

    return _agrees(bench, query, bench.example) and not _agrees(bench, query, _rewrite(bench, bench.example, rename))


def leans_on_time_of_day(bench: Bench, mismatch: Mismatch) -> bool:
    """Whether, in an exercise about calendar days, the query turns right once every time is moved to midnight."""
    if "julianday(date(" not in bench.solution.text.lower():
        return False
    tables = _rewrite(bench, mismatch.tables, lambda _, value: _midnight(value))
    try:
        agrees = _agrees(bench, mismatch.query, tables)
    except IntegrityError:  # a time was part of a key
        return False
    same_days = Result(rows=tuple(tuple(map(_midnight, row)) for row in mismatch.expected.rows))
    return agrees and alike(bench.run(bench.solution), same_days, ordered=False)


def _midnight(value: Value) -> Value:
    return TIME_OF_DAY.sub("00:00:00", value) if isinstance(value, str) else value


def _agrees(bench: Bench, query: Statement, tables: Tables) -> bool:
    bench.load(tables)
    return alike(bench.run(bench.solution), bench.run(query), ordered=False)


def _rewrite(bench: Bench, tables: Tables, change: Callable[[str, Value], Value]) -> Tables:
    return {name: [tuple(map(change, bench.columns[name], row)) for row in rows] for name, rows in tables.items()}

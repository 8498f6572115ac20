"""Judges a query by what it returns: on the tables that the learner sees, and on hidden ones made from a seed.

`docs/manual/writing-sql-exercises.md` describes the keys of the check.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing

from dagschool.errors import Refusal
from dagschool.grading.keys import COMMON, require_keys
from dagschool.grading.sql.counterexample import counterexample
from dagschool.grading.sql.harness import Harness, Mismatch
from dagschool.grading.sql.messages import column_mistake, explain_mismatch
from dagschool.grading.sql.shrink import shrink
from dagschool.grading.sql.ties import tie_breaks
from dagschool.grading.verdict import Json, Verdict
from dagschool.sql.tokens import Statement

MAX_ROWS_FOR_TIES = 60  # ties show in small results, and large ones are slow to get three times


def validate(check: Json) -> None:
    require_keys(check, "a SQL check", required=["database"], optional=(*COMMON, "add", "order", "cases", "tidy"))
    if not isinstance(check["database"], str):
        require_keys(check["database"], "`database`", ["tables.sql", "generate.py"], optional=["tidy.sql"])
    if not all(isinstance(check.get(key, []), list) for key in ("order", "cases")):
        raise Refusal("Write `order` and `cases` as lists, such as `order: [lag_days DESC, run_id]`.")
    try:
        _validate_data(check)
    except sqlite3.Error as error:
        raise Refusal(f"The hidden databases cannot be made: {error}.") from None


def _validate_data(check: Json) -> None:
    with closing(Harness(check)) as harness:
        harness.load(harness.example)
        result = harness.run(harness.solution)
        if not result.rows:
            raise Refusal("The solution returns no rows on the tables that the learner sees. Add rows that it finds.")
        if unknown := [key for key in harness.order if key.split()[0] not in result.columns]:
            raise Refusal(f"`order` names `{unknown[0]}`, which is not a column of the solution.")
        for tables in harness.databases():
            if any(set(rows) != set(map(tuple, tables[name])) for name, rows in harness.tidied(tables).items()):
                raise Refusal("`tidy.sql` changes a database that should be in order. Fix it, or the rows it changes.")
            if harness.run(harness.solution).truncated:
                raise Refusal("The solution returns too many rows on a hidden database. Make that database smaller.")


def question(check: Json) -> Json:
    database, added = check["database"], check.get("add", "")
    if not isinstance(database, str):
        database = {"script": f"{database['tables.sql']};\n{added}"}
    elif added:
        database = {"name": database, "script": added}
    return {"starter": check["starter"], "database": database}


def solution(check: Json) -> str:
    return str(check["solution"])


def grade(check: Json, answer: object) -> Verdict:
    if not isinstance(answer, str):
        raise Refusal("Send the query as text.")
    with closing(Harness(check)) as harness:
        query = harness.parse_query(answer)
        harness.load(harness.example)
        expected, actual = harness.run(harness.solution), harness.run(query)
        if mistake := column_mistake(expected.columns, actual.columns):
            return Verdict(verdict="fail", message=mistake)
        mismatch = next(_mismatches(harness, query, len(expected.columns)), None)
        if mismatch is None:
            if (limit := _final_limit(query)) and not _final_limit(harness.solution):
                message = f"`LIMIT {limit}` drops every row after the first {limit}. Remove it: all rows are wanted."
                return Verdict(verdict="fail", message=message)
            hidden = sum(1 for _ in harness.databases()) - 1
            return Verdict(verdict="pass", message=f"Right on these tables, and on {hidden} hidden databases.")
        smallest = shrink(harness, mismatch)
        message = explain_mismatch(harness, query, smallest, mismatch.tables)
        return Verdict(verdict="fail", message=message, rows=counterexample(harness, smallest))


def _final_limit(query: Statement) -> str | None:
    """The number in a closing `LIMIT`, which may be larger than any hidden result."""
    *before, last = query.tokens
    return last.text if before and before[-1].key == "LIMIT" and last.kind == "number" else None


def _mismatches(harness: Harness, query: Statement, width: int) -> Iterator[Mismatch]:
    """Wrong results as the query stands come first; then those that another order of its tied rows would give."""
    variants = [variant for variant in tie_breaks(query, width) if harness.order and harness.compiles(variant)]
    by_ties = None
    for tables in harness.databases():
        harness.load(tables)
        expected = harness.run(harness.solution)
        if mismatch := harness.compare(tables, query, expected):
            yield mismatch
        for variant in variants if 1 < len(expected.rows) <= MAX_ROWS_FOR_TIES else ():
            by_ties = by_ties or harness.compare(tables, variant, expected)
    if by_ties:
        yield by_ties

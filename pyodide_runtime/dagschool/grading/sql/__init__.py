"""Judges a query by what it returns: on the tables that the learner sees, and on hidden ones made from a seed.

`docs/manual/writing-sql-exercises.md` describes the keys of the check.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing

from dagschool.errors import Refusal
from dagschool.grading.keys import COMMON, require_keys
from dagschool.grading.sql.bench import Bench, Mismatch
from dagschool.grading.sql.evidence import evidence
from dagschool.grading.sql.shrink import shrink
from dagschool.grading.sql.slips import column_slip, explain_mismatch
from dagschool.grading.sql.ties import tie_breaks
from dagschool.grading.verdict import Json, Verdict
from dagschool.sql.tokens import Statement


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
    with closing(Bench(check)) as bench:
        bench.load(bench.example)
        result = bench.run(bench.solution)
        if not result.rows:
            raise Refusal("The solution returns no rows on the tables that the learner sees. Add rows that it finds.")
        if unknown := [key for key in bench.order if key.split()[0] not in result.columns]:
            raise Refusal(f"`order` names `{unknown[0]}`, which is not a column of the solution.")
        for tables in bench.databases():
            if any(set(rows) != set(map(tuple, tables[name])) for name, rows in bench.tidied(tables).items()):
                raise Refusal("`tidy.sql` changes a database that should be in order. Mend it, or the rows it changes.")
            if bench.run(bench.solution).truncated:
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
    with closing(Bench(check)) as bench:
        query = bench.admit(answer)
        bench.load(bench.example)
        expected, actual = bench.run(bench.solution), bench.run(query)
        if slip := column_slip(expected.columns, actual.columns):
            return Verdict(verdict="fail", message=slip)
        mismatch = next(_mismatches(bench, query, len(expected.columns)), None)
        if mismatch is None:
            hidden = sum(1 for _ in bench.databases()) - 1
            return Verdict(verdict="pass", message=f"Right on these tables, and on {hidden} hidden databases.")
        smallest = shrink(bench, mismatch)
        message = explain_mismatch(bench, query, smallest, check.get("slips", []))
        return Verdict(verdict="fail", message=message, rows=evidence(bench, smallest))


def _mismatches(bench: Bench, query: Statement, width: int) -> Iterator[Mismatch]:
    """Wrong results as the query stands come first; then those that another order of its tied rows would give."""
    rivals = [rival for rival in tie_breaks(query, width) if bench.order and bench.compiles(rival)]
    by_ties = None
    for tables in bench.databases():
        bench.load(tables)
        expected = bench.run(bench.solution)
        if mismatch := bench.compare(tables, query, expected):
            yield mismatch
        for rival in rivals if len(expected.rows) > 1 else ():
            by_ties = by_ties or bench.compare(tables, rival, expected)
    if by_ties:
        yield by_ties

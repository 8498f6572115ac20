"""An exercise's databases, and one connection that holds each of them in turn."""

import sqlite3
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from random import Random
from typing import NamedTuple

from dagschool.errors import Refusal
from dagschool.grading.sql.similar_ids import with_similar_ids
from dagschool.grading.verdict import Json
from dagschool.sql.clock import MAY_READ_CLOCK, install_clock
from dagschool.sql.databases import NOW, Tables, insert, open_database, read_database
from dagschool.sql.query import Result, Row, Runner, parse
from dagschool.sql.schema import describe, quote
from dagschool.sql.tokens import Statement, statements
from dagschool.sql.warehouse import connect

SIZES = 30
GENERATED = 2 * SIZES
MAX_STEPS = 50_000_000  # for one query on one database; the solutions need under a tenth of this
MAX_EXAMPLE_STEPS = 5_000_000  # on the visible tables, so that a query that never ends is stopped early
MAX_SECONDS = 12  # for the whole check: ample, so that a slow machine does not refuse a right answer
ANALYZE_ABOVE = 200  # rows; without statistics, SQLite plans some joins in cubic time
DECIMALS = 3  # seconds computed from `julianday` are off by up to 0.0001


class Mismatch(NamedTuple):
    tables: Tables
    query: Statement
    expected: Result
    actual: Result


def comparable(row: Row) -> Row:
    """Numbers compare by value, past the noise of floating point."""
    return tuple(round(value, DECIMALS) if isinstance(value, float) else value for value in row)


def alike(one: Result, other: Result, ordered: bool) -> bool:
    if one.rows == other.rows:
        return True
    ones, others = map(comparable, one.rows), map(comparable, other.rows)
    return list(ones) == list(others) if ordered else Counter(ones) == Counter(others)


class Harness:
    def __init__(self, check: Json) -> None:
        self.check = check
        self.order: list[str] = check.get("order", [])
        self._sort_columns = {key.split()[0] for key in self.order}
        self.texts = read_database(check["database"]) if isinstance(check["database"], str) else check["database"]
        self.tidy_statements = [statement.text for statement in statements(self.texts.get("tidy.sql", ""))]
        self.original = open_database(self.texts, check.get("add", ""))
        self.columns = {t["name"]: [column["name"] for column in t["columns"]] for t in describe(self.original)}
        self.connection = connect()
        self.original.backup(self.connection)
        self.original.execute("PRAGMA query_only = ON")
        self.example = self._read()
        self.runner = Runner(self.connection, MAX_SECONDS, MAX_STEPS)
        self.solution = self.parse_query(check["solution"])
        self._generated: list[Tables] = []

    def close(self) -> None:
        self.original.close()
        self.connection.close()

    def parse_query(self, sql: str) -> Statement:
        """The one query in `sql`. It is tried where nothing can be written, so it is safe to run afterwards."""
        parsed = parse(sql)
        if not parsed:
            raise Refusal("There is no query here yet. Write one `SELECT`.")
        if len(parsed) > 1:
            raise Refusal("Answer with one query. A second statement begins here.", parsed[1].tokens[0].line)
        query = parsed[0]
        if not Runner(self.original, MAX_SECONDS, MAX_EXAMPLE_STEPS).run(query).columns:
            raise Refusal("Answer with a query that returns rows: one `SELECT`.", query.tokens[0].line)
        if MAY_READ_CLOCK.search(query.text):  # otherwise SQLite's own date functions do the same, and faster
            install_clock(self.connection, lambda: NOW)
        return query

    def compiles(self, query: Statement) -> bool:
        try:
            self.connection.execute(f"EXPLAIN {query.text}").close()
        except sqlite3.Error:
            return False
        return True

    def run(self, query: Statement) -> Result:
        return self.runner.run(query)

    def compare(self, tables: Tables, query: Statement, expected: Result | None = None) -> Mismatch | None:
        """How `query` differs from the solution on `tables`, which are the ones loaded."""
        expected, actual = expected or self.run(self.solution), self.run(query)
        if alike(expected, actual, self._judges_order(expected)):
            return None
        return Mismatch(tables, query, expected, actual)

    def _judges_order(self, expected: Result) -> bool:
        """Collations disagree on where capitals go, so order does not count where a sort key has any."""
        keys = [place for place, name in enumerate(expected.columns) if name in self._sort_columns]
        texts = "".join(value for row in expected.rows for key in keys if isinstance(value := row[key], str))
        return bool(keys) and texts == texts.lower()

    def load(self, tables: Tables) -> Tables:
        self.connection.execute("BEGIN")
        for name in self.columns:
            self.connection.execute(f"DELETE FROM {quote(name)}")
        try:
            insert(self.connection, tables)
        finally:
            self.connection.execute("COMMIT")
        if sum(map(len, tables.values())) > ANALYZE_ABOVE:
            self.connection.execute("ANALYZE")
        return tables

    def tidied(self, tables: Tables) -> Tables:
        """Load `tables`, less whatever breaks the promises that the prompt makes of the data."""
        self.load(tables)
        for statement in (*self._own_tidy, *self.tidy_statements):
            self.connection.execute(statement)
        return self._read()

    def databases(self) -> Iterator[Tables]:
        """The example, the author's cases, generated ones, then the extremes. Each is made on first need."""
        yield self.example
        yield from self._cases
        for number in range(GENERATED):
            if number == len(self._generated):
                random = Random(number)
                tables = self._complete(self._generator["generate"](random, number * SIZES // GENERATED + 1), random)
                similar = number % 4 == 3
                self._generated.append(
                    with_similar_ids(tables, self.columns, self.solution.text, random) if similar else tables
                )
            yield self._generated[number]
        yield from self._extremes

    def _complete(self, made: Tables, random: Random) -> Tables:
        if unknown := made.keys() - self.columns:
            raise Refusal(f"`generate.py` makes rows for `{min(unknown)}`, which is not a table.")
        # Shuffled, so that an answer cannot depend on the order in which rows were written.
        tables = {name: random.sample(rows := made.get(name, []), len(rows)) for name in self.columns}
        return self.tidied(tables) if self._own_tidy else tables

    @cached_property
    def _extremes(self) -> list[Tables]:
        random = Random(0)
        return [self._complete(made, random) for made in self._generator.get("extremes", lambda _: ())(random)]

    @cached_property
    def _generator(self) -> Json:
        namespace: Json = {}
        exec(compile(self.texts["generate.py"], "generate.py", "exec"), namespace)
        return namespace

    @cached_property
    def _own_tidy(self) -> list[str]:
        return [statement.text for statement in statements(self.check.get("tidy", ""))]

    @cached_property
    def _cases(self) -> list[Tables]:
        cases = []
        for script in self.check.get("cases", []):
            self.load({})
            for statement in statements(script):
                self.run(statement)
            cases.append(self._read())
        return cases

    def _read(self) -> Tables:
        return {name: self.connection.execute(f"SELECT * FROM {quote(name)}").fetchall() for name in self.columns}

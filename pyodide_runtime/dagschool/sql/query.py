"""Runs a learner's SQL within limits."""

import math
import sqlite3
from collections.abc import Iterable
from time import monotonic
from typing import NamedTuple

from dagschool.errors import Refusal
from dagschool.protocol.sql import SqlValue
from dagschool.sql.clock import Value
from dagschool.sql.dialects import FUNCTIONS, refuse_unportable
from dagschool.sql.problems import explain
from dagschool.sql.tokens import Statement, Token, nesting, statements
from dagschool.sql.warehouse import STEPS_PER_CALLBACK

MAX_QUERY_CHARACTERS = 100_000
MAX_ROWS = 1_000
MAX_RESULT_CHARACTERS = 5_000_000
MAX_SECONDS = 5.0

# The others change settings, some of them for every connection in the process.
PRAGMAS = ("database_list", "foreign_key_list", "index_info", "index_list", "table_info", "table_list", "table_xinfo")

SUBTRACTED_TIME = (
    "Times are text in SQLite, so subtracting one from another subtracts only their years. Seconds between two times "
    "are `unixepoch(later) - unixepoch(earlier)`, and days are `julianday(date(later)) - julianday(date(earlier))`."
)
MAX_SUBTRACTIONS = 20

Row = tuple[Value, ...]


class Result(NamedTuple):
    columns: tuple[str, ...] = ()
    rows: tuple[Row, ...] = ()
    truncated: bool = False


def parse(script: str) -> list[Statement]:
    """The statements of a script, if it is fit to run."""
    if len(script) > MAX_QUERY_CHARACTERS:
        raise Refusal(f"This SQL has {len(script):,} characters. The limit is {MAX_QUERY_CHARACTERS:,}.")
    parsed = list(statements(script))
    for statement in parsed:
        refuse_unportable(statement.tokens)
    return parsed


def run_script(connection: sqlite3.Connection, script: str) -> Result:
    """Run each statement, and give the rows of the last that returns any. Pass a connection that may be changed."""
    runner, shown = Runner(connection, MAX_SECONDS), Result()
    for statement in parse(script):
        result = runner.run(statement)
        if result.rows and (minus := subtracted_time(runner, statement)):
            raise Refusal(SUBTRACTED_TIME, minus.line)
        shown = result if result.columns else shown
    return shown


def subtracted_time(runner: "Runner", query: Statement) -> Token | None:
    """The first `-` that is given a time to subtract. A name proves nothing, so the query is run to see."""
    tokens, enclosing = query.tokens, nesting(query.tokens)
    if tokens[0].key not in ("SELECT", "WITH") or any(token.key == "RETURNING" for token in tokens):
        return None
    places = [index for index, token in enumerate(tokens[:-1]) if token.text == "-"]
    for index in [index for index in places if tokens[index + 1].kind != "number"][:MAX_SUBTRACTIONS]:
        first, last = tokens[index + 1], tokens[_operand_end(tokens, enclosing, index + 1)]
        operand = query.between(first, last)
        # `json` raises on a time, which stops the query just when one is subtracted.
        guard = f"iif({operand} GLOB '[0-9][0-9][0-9][0-9]-[0-9][0-9]-*', json({operand}), {operand})"
        try:
            runner.run(query.replacing(first, last, guard))
        except Refusal as refusal:
            if str(refusal).startswith("Malformed JSON"):
                return tokens[index]
    return None


def _operand_end(tokens: list[Token], enclosing: list[int], start: int) -> int:
    """The last token of the name, call or bracket at `start`, with any `FILTER` and `OVER`."""
    end = start
    for index in range(start + 1, len(tokens)):
        inside = enclosing[index] >= start or enclosing[index - 1] >= start or tokens[index - 1].text == "("
        if not (inside or tokens[index].key in (".", "(", "FILTER", "OVER") or tokens[end].key in (".", "OVER")):
            break
        end = index
    return end


def plain(row: Iterable[Value]) -> list[SqlValue]:
    """A row as JSON can carry it to JavaScript without loss."""
    return [_plain_value(value) for value in row]


def _plain_value(value: Value) -> SqlValue:
    if isinstance(value, bytes):
        return f"x'{value.hex()}'"
    too_big = (isinstance(value, float) and math.isinf(value)) or (isinstance(value, int) and abs(value) > 2**53)
    return str(value) if too_big else value


class Runner:
    """Guards a connection for good: no files, no settings, only the browser's functions, and one allowance of time.

    `max_steps` bounds each statement's work besides, in a way that does not depend on the machine.
    """

    def __init__(self, connection: sqlite3.Connection, seconds: float, max_steps: float = math.inf) -> None:
        self.connection = connection
        self.max_steps = max_steps
        self.deadline = monotonic() + seconds
        self.steps = 0
        self.denial: str | None = None
        connection.set_authorizer(self._authorize)

    def run(self, statement: Statement) -> Result:
        """The statement's result, cut at `MAX_ROWS`. Raises `Refusal` if it fails."""
        self.steps, self.denial = 0, None
        try:
            return self._fetch(statement.text)
        except (sqlite3.Error, ValueError, MemoryError) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_INTERRUPT:
                raise Refusal(
                    "The query ran for too long and was stopped. "
                    "Look for a recursive query that never ends, or a join with no condition.",
                    statement.tokens[0].line,
                ) from None
            raise explain(self.connection, statement, self.denial or str(error) or "out of memory") from None

    def _fetch(self, sql: str) -> Result:
        cursor = self.connection.cursor()
        self.connection.set_progress_handler(self._is_over_limit, STEPS_PER_CALLBACK)
        try:
            rows: list[Row] = []
            size = 0
            for row in cursor.execute(sql):
                if len(rows) == MAX_ROWS or size > MAX_RESULT_CHARACTERS:
                    return Result(_columns(cursor), tuple(rows), truncated=True)
                rows.append(row)
                size += sum(len(value) if isinstance(value, str | bytes) else 8 for value in row)
            return Result(_columns(cursor), tuple(rows))
        finally:
            cursor.close()
            self.connection.set_progress_handler(None, 0)

    def _is_over_limit(self) -> bool:
        self.steps += STEPS_PER_CALLBACK
        return self.steps > self.max_steps or monotonic() > self.deadline

    def _authorize(self, action: int, first: str | None, second: str | None, *_: str | None) -> int:
        if action == sqlite3.SQLITE_FUNCTION and second not in FUNCTIONS and not str(second).startswith("sqlite_"):
            self.denial = f"no such function: {second}"
        elif action == sqlite3.SQLITE_ATTACH:
            self.denial = "a query here cannot open or write another database"
        elif action == sqlite3.SQLITE_PRAGMA and str(first).lower() not in PRAGMAS:
            self.denial = f"a query here cannot use PRAGMA {first}"
        else:
            return sqlite3.SQLITE_OK
        return sqlite3.SQLITE_DENY


def _columns(cursor: sqlite3.Cursor) -> tuple[str, ...]:
    return tuple(column[0] for column in cursor.description or ())

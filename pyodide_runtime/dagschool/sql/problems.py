"""Turns an error of SQLite's into a message that points at the learner's line."""

import re
import sqlite3
from bisect import bisect_left
from collections.abc import Iterable

from dagschool.errors import Refusal
from dagschool.sql import dialects
from dagschool.sql.schema import describe
from dagschool.sql.tokens import Statement, Token

TIPS = {
    "incomplete input": "The query stops too soon. Look for an unclosed bracket or an unfinished clause.",
    "unrecognized token: \"'": "A text in quotes is never closed.",
    "attempt to write": "An answer only reads: write one `SELECT`.",
    "ambiguous column name": "More than one table has it, so put the table's name or alias in front.",
    "misuse of aggregate": "`WHERE` sees single rows. Filter on an aggregate with `HAVING`, or in an outer query.",
    "misuse of window": "Compute it in a `WITH` query, and filter or aggregate that.",
    "misuse of aliased window": "Compute it in a `WITH` query, and filter or aggregate that.",
}


def explain(connection: sqlite3.Connection, statement: Statement, error: str) -> Refusal:
    """Say why `statement` failed with `error`, and where."""
    missing = re.fullmatch(r"no such (column|table|function): (.+)", error)
    if (missing or "syntax error" in error or "token" in error) and (advice := dialects.advice(statement.tokens)):
        return advice
    tip = next((tip for start, tip in TIPS.items() if error.startswith(start)), "")
    if near := re.fullmatch(r'near "(.*)": syntax error', error, re.DOTALL):
        token = _unexpected_token(connection, statement, error)
        before = statement.tokens[max(statement.tokens.index(token) - 1, 0)]
        tip = "Remove the comma before it." if before.text == "," else "Look for a mistake just before it."
        return Refusal(f"SQLite did not expect `{near[1]}` here. {tip}", token.line)
    if missing:
        kind, name = missing.groups()
        tip = _suggestion(name.rpartition(".")[2], _names(connection, kind))
        return Refusal(f"There is no {kind} named `{name}`. {tip}".strip(), _line_of(name, statement.tokens))
    if error.startswith(("incomplete input", "unrecognized token: \"'")):
        return Refusal(tip, statement.tokens[-1].line)
    named = re.search(r"([\w.]+)\W*$", error)
    line = _line_of(named[1] if named else "", statement.tokens)
    return Refusal(f"{error[:1].upper()}{error[1:]}. {tip}".strip(), line)


def _unexpected_token(connection: sqlite3.Connection, statement: Statement, error: str) -> Token:
    """Python's driver gives no offset, so look for the shortest beginning that has the same error."""
    first = statement.tokens[0]

    def fails_alike(token: Token) -> bool:
        try:
            connection.execute("EXPLAIN " * (first.key != "EXPLAIN") + statement.text[: token.end - first.start])
        except sqlite3.Error as other:
            return str(other) == error
        return False

    return statement.tokens[bisect_left(statement.tokens, True, hi=len(statement.tokens) - 1, key=fails_alike)]


def _line_of(name: str, tokens: list[Token]) -> int:
    """Where a name such as `r.state` first stands with nothing more in front, or else the statement's first line."""
    parts = re.split(r"(\.)", name.upper())
    keys = [token.key.strip('"`[]') for token in tokens]
    found = (i for i in range(len(keys)) if keys[i : i + len(parts)] == parts and keys[i - 1] != ".")
    return tokens[next(found, 0)].line


def _names(connection: sqlite3.Connection, kind: str) -> Iterable[str]:
    if kind == "function":
        return dialects.FUNCTIONS
    tables = describe(connection)
    if kind == "table":
        return [table["name"] for table in tables]
    return {column["name"] for table in tables for column in table["columns"]}


def _suggestion(name: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches

    if name.lower() == "execution_date":
        return "Airflow 3 calls it `logical_date`."
    if name.lower() in known:
        return "Check which table it comes from, and that this part of the query can see that table."
    close = get_close_matches(name.lower(), known, n=1, cutoff=0.7)
    return f"Did you mean `{close[0]}`?" if close else ""

"""The ready-made databases that lessons and exercises ask for by name: the folders of `exercises/_databases/`."""

import csv
import sqlite3
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any

from dagschool.errors import Refusal
from dagschool.sql.schema import quote
from dagschool.sql.warehouse import fill, open_warehouse

# What the clock reads in every database that no simulation made.
NOW = datetime(2026, 3, 16, 12, tzinfo=UTC)

Tables = Mapping[str, Sequence[Sequence[Any]]]


def _root() -> Traversable:
    """A wheel and the browser carry the databases in this package. A checkout has them among its exercises."""
    packed = files(__package__) / "packed"
    return packed if packed.is_dir() else Path(__file__).parents[3] / "exercises" / "_databases"


def database_names() -> list[str]:
    return sorted(folder.name for folder in _root().iterdir() if folder.is_dir())


def read_database(name: str) -> dict[str, str]:
    """The text of each file in a database's folder, by file name."""
    if name not in (known := database_names()):
        raise Refusal(f"There is no database named {name!r}. Choose from {', '.join(known)}.")
    return {file.name: file.read_text(encoding="utf-8-sig") for file in (_root() / name).iterdir() if file.is_file()}


def open_database(texts: Mapping[str, str], script: str = "") -> sqlite3.Connection:
    """A new database: what `tables.sql` makes, the rows of each `TABLE.csv` (empty is NULL), and then `script`."""
    connection = open_warehouse(texts.get("tables.sql", ""), lambda: NOW)
    for name, text in texts.items():
        if name.endswith(".csv"):
            _, *rows = filter(None, csv.reader(text.splitlines()))
            insert(connection, {name.removesuffix(".csv"): [[field or None for field in row] for row in rows]})
    fill(connection, script)
    return connection


def insert(connection: sqlite3.Connection, tables: Tables) -> None:
    for table, rows in tables.items():
        if rows:
            connection.executemany(f"INSERT INTO {quote(table)} VALUES ({', '.join('?' * len(rows[0]))})", rows)

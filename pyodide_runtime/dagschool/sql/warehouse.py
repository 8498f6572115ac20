"""The SQLite database that tasks read and write."""

import sqlite3
from collections.abc import Callable
from datetime import datetime

from dagschool.errors import Refusal
from dagschool.sql.clock import install_clock
from dagschool.time_limit import overdue

MAX_VALUE_BYTES = 1_000_000
MAX_PAGES = 25_000  # 100 MB
STEPS_PER_CALLBACK = 10_000


def connect() -> sqlite3.Connection:
    """An empty database in memory, in autocommit mode, that cannot outgrow a browser tab."""
    connection = sqlite3.connect(":memory:", isolation_level=None)
    connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_VALUE_BYTES)
    connection.execute(f"PRAGMA max_page_count = {MAX_PAGES}")
    return connection


def open_warehouse(script: str, now: Callable[[], datetime]) -> sqlite3.Connection:
    """A new warehouse, filled by `script`, whose date functions take the time from `now`."""
    connection = connect()
    install_clock(connection, now)
    # Python's time limits act only while Python runs, so give them a turn during a long statement.
    connection.set_progress_handler(overdue, STEPS_PER_CALLBACK)
    fill(connection, script)
    return connection


def changes(connection: sqlite3.Connection) -> int:
    """A number that grows with each write. `total_changes` alone misses `CREATE TABLE ... AS` and `DROP TABLE`."""
    return connection.total_changes + int(connection.execute("PRAGMA schema_version").fetchone()[0])


def fill(connection: sqlite3.Connection, script: str) -> None:
    try:
        connection.executescript(script)
    except (sqlite3.Error, ValueError) as error:
        raise Refusal(f"The statements that fill the warehouse failed: {error}.") from None

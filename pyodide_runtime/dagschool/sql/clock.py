"""Makes SQLite's date functions read a virtual clock."""

import re
import sqlite3
from collections.abc import Callable
from datetime import UTC, datetime
from functools import cache, lru_cache, partial

Value = str | int | float | bytes | None

# Each date function, and which of its arguments is the time.
TIME_ARGUMENT = {"date": 0, "time": 0, "datetime": 0, "julianday": 0, "unixepoch": 0, "strftime": 1}
KEYWORDS = {"current_date": "date", "current_time": "time", "current_timestamp": "datetime"}
# The simulated machine keeps UTC, so these modifiers change nothing, wherever the reader is.
ZONE_MODIFIERS = ("localtime", "utc")
MAY_READ_CLOCK = re.compile(r"now|current_|localtime|utc|(date|time|day|epoch)\s*\(\s*\)|strftime\s*\([^,]*\)", re.I)


def timestamp(moment: datetime) -> str:
    """A moment in UTC, as SQLite writes it."""
    return moment.astimezone(UTC).replace(tzinfo=None).isoformat(" ", "seconds")


def install_clock(connection: sqlite3.Connection, now: Callable[[], datetime]) -> None:
    """From here on `'now'`, `CURRENT_TIMESTAMP` and their kin mean `now()`."""

    def call(function: str, *arguments: Value) -> Value:
        position = TIME_ARGUMENT[function]
        if len(arguments) < position:
            return None
        time, *modifiers = arguments[position:] or ("now",)
        if str(time).lower() == "now":
            time = now().astimezone(UTC).replace(tzinfo=None).isoformat(" ", "milliseconds")
        kept = (modifier for modifier in modifiers if str(modifier).lower() not in ZONE_MODIFIERS)
        return _built_in(function, *arguments[:position], time, *kept)

    for function in TIME_ARGUMENT:
        # As with the built-in ones, "deterministic" allows them in indexes and generated columns.
        connection.create_function(function, -1, partial(call, function), deterministic=True)
    for keyword, function in KEYWORDS.items():
        connection.create_function(keyword, 0, partial(call, function))


@lru_cache(maxsize=4096, typed=True)
def _built_in(function: str, *arguments: Value) -> Value:
    result: Value = _plain().execute(f"SELECT {function}({', '.join('?' * len(arguments))})", arguments).fetchone()[0]
    return result


@cache
def _plain() -> sqlite3.Connection:
    """A connection that still has SQLite's own date functions."""
    return sqlite3.connect(":memory:", check_same_thread=False)

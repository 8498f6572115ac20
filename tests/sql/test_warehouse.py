import sqlite3
from datetime import UTC, datetime, timedelta, timezone

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dagschool.errors import Refusal
from dagschool.sql.clock import MAY_READ_CLOCK
from dagschool.sql.warehouse import changes, open_warehouse

NOW = datetime(2026, 3, 1, 2, 30, tzinfo=UTC)
READINGS = {
    "date('now', '-1 day')": "2026-02-28",
    "datetime('NOW')": "2026-03-01 02:30:00",
    "datetime('now', 'localtime')": "2026-03-01 02:30:00",
    "date( )": "2026-03-01",
    "time()": "02:30:00",
    "strftime('%Y/%j')": "2026/060",
    "unixepoch()": NOW.timestamp(),
    "julianday('now', 'start of day')": 2461100.5,
    "CURRENT_DATE": "2026-03-01",
    "current_time": "02:30:00",
    "CURRENT_TIMESTAMP": "2026-03-01 02:30:00",
}


def value(connection, expression, *arguments):
    return connection.execute(f"SELECT {expression}", arguments).fetchone()[0]


@pytest.mark.parametrize("expression", READINGS)
def test_every_way_to_ask_the_time_reads_the_virtual_clock(expression):
    in_tokyo = NOW.astimezone(timezone(timedelta(hours=9)))
    assert value(open_warehouse("", lambda: in_tokyo), expression) == READINGS[expression]
    assert MAY_READ_CLOCK.search(expression)


def test_defaults_and_repeated_statements_follow_the_clock():
    times = [NOW]
    script = "CREATE TABLE t (day, at DEFAULT CURRENT_TIMESTAMP); CREATE INDEX by_day ON t (date(day))"
    warehouse = open_warehouse(script, lambda: times[-1])
    for _ in range(2):
        warehouse.execute("INSERT INTO t (day) VALUES (date('now'))")
        times.append(NOW + timedelta(days=1))
    assert warehouse.execute("SELECT * FROM t").fetchall() == [
        ("2026-03-01", "2026-03-01 02:30:00"),
        ("2026-03-02", "2026-03-02 02:30:00"),
    ]


@settings(derandomize=True, max_examples=100)
@given(
    st.sampled_from(["date(?, ?)", "datetime(?, ?)", "julianday(?, ?)", "unixepoch(?, ?)", "strftime('%W %f', ?, ?)"]),
    st.one_of(st.datetimes().map(str), st.integers(0, 2**31), st.none(), st.just("soon")),
    st.sampled_from(["+1 month", "start of year", "weekday 0", "unixepoch", "nonsense", None]),
)
def test_any_other_time_is_left_to_sqlite(expression, time, modifier):
    ours, theirs = open_warehouse("", lambda: NOW), sqlite3.connect(":memory:")
    assert value(ours, expression, time, modifier) == value(theirs, expression, time, modifier)


def test_a_bad_script_is_refused_with_its_cause():
    with pytest.raises(Refusal, match="no such table: sales"):
        open_warehouse("INSERT INTO sales VALUES (1)", lambda: NOW)


def endless_script():
    from datetime import datetime

    from dagschool.errors import Refusal
    from dagschool.sql.warehouse import open_warehouse
    from dagschool.time_limit import time_limit

    script = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT COUNT(*) FROM n"
    with time_limit(0.05):
        try:
            open_warehouse(script, datetime.now)
        except Refusal as refusal:
            return str(refusal)


def test_a_time_limit_stops_a_statement(pyodide):
    assert "interrupted" in endless_script()
    assert "interrupted" in pyodide.call(endless_script)


@pytest.mark.parametrize(
    ("statement", "writes"),
    [
        ("CREATE TABLE copy AS SELECT * FROM sales", True),
        ("DROP TABLE sales", True),
        ("INSERT INTO sales VALUES (2)", True),
        ("CREATE TABLE IF NOT EXISTS sales (amount)", False),
        ("SELECT * FROM sales", False),
    ],
)
def test_each_kind_of_write_is_counted(statement, writes):
    connection = open_warehouse("CREATE TABLE sales (amount); INSERT INTO sales VALUES (1)", lambda: NOW)
    before = changes(connection)
    connection.execute(statement)
    assert (changes(connection) > before) == writes

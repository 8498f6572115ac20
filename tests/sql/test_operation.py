# ruff: noqa: RUF001 (curly quotes are under test)
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dagschool.service import handle
from dagschool.sql import query as query_module
from dagschool.sql.dialects import FUNCTIONS

COUNT = "SELECT COUNT(*) FROM orchestrator_runs"


def run(query, database="fixture"):
    return handle({"op": "sql", "query": query, "database": database})


def test_the_first_query_on_call():
    result = run("SELECT task_id, state, try_number FROM task_instances WHERE run_id = 'ds_2026_03_14' ORDER BY 1")
    assert result["columns"] == ["task_id", "state", "try_number"]
    assert result["rows"][:2] == [["clean_orders", "failed", 2], ["extract_orders", "success", 1]]


@pytest.mark.parametrize("query", ["", "-- nothing yet", "SELECT nonsense"])
def test_the_schema_comes_whatever_the_query(query):
    schema = run(query)["schema"]
    assert [(table["name"], table["rows"]) for table in schema] == [("orchestrator_runs", 13), ("task_instances", 38)]
    assert schema[1]["columns"][3] == {"name": "try_number", "type": "INTEGER"}


def test_a_script_sees_its_own_writes_and_the_next_query_does_not():
    assert run(f"DELETE FROM orchestrator_runs; {COUNT}; DROP TABLE task_instances")["rows"] == [[0]]
    assert run(COUNT)["rows"] == [[13]]


def test_a_script_can_fill_a_database_or_add_to_one():
    trigger = "CREATE TRIGGER twice AFTER INSERT ON t BEGIN UPDATE t SET n = n * 2; END;"
    assert run(f"{trigger} INSERT INTO t VALUES (2); SELECT * FROM t", {"script": "CREATE TABLE t (n)"})["rows"] == [
        [4]
    ]
    assert run(COUNT, {"name": "fixture", "script": "DELETE FROM orchestrator_runs"})["rows"] == [[0]]


@pytest.mark.parametrize("statement", ["ATTACH '{}' AS other", "VACUUM INTO '{}'", "PRAGMA hard_heap_limit = 1"])
def test_a_query_reaches_no_file_and_no_setting(statement, tmp_path):
    assert "cannot" in run(statement.format(tmp_path / "copy.db"))["error"]["message"]
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "query",
    [
        f"\ufeff{COUNT};\r\n-- done;\r\n",
        f"/* it's ‘fine’; */ {COUNT.lower()};;",
        f"-- old line ends\r{COUNT}",
        COUNT.replace(" ", "\u00a0") + "\u200b",
    ],
)
def test_text_as_people_save_it_gives_the_same_result(query):
    assert run(query)["rows"] == [[13]]


def test_a_sorted_subquery_is_not_taken_for_a_sorted_aggregate():
    assert run("SELECT 'failed' LIKE (SELECT state FROM task_instances ORDER BY 1)")["rows"] == [[1]]


def test_text_in_quotes_is_left_alone():
    assert run("SELECT '‘a’;\u00a0--::' AS \"now()\"")["rows"] == [["‘a’;\u00a0--::"]]


@pytest.mark.parametrize(
    ("query", "line", "words"),
    [
        ("SELECT run_id,\nFROM task_instances", 2, "Remove the comma"),
        ("SELECT (SELECT 1 FROM task_instances),\n\n1 +\nFROM task_instances", 4, "did not expect `FROM`"),
        ("SELECT 1;\n-- note\nSELECT state,\n  stat FROM task_instances", 4, "Did you mean `state`?"),
        ("SELECT *\nFROM task_instance", 2, "Did you mean `task_instances`?"),
        ("SELECT execution_date FROM orchestrator_runs", 1, "`logical_date`"),
        ("SELECT t.state,\nstate FROM task_instances t, orchestrator_runs", 2, "More than one table"),
        ("SELECT 1 FROM task_instances\nWHERE COUNT(*) > 1", 2, "`HAVING`"),
        ("SELECT (1 +\n2", 2, "unclosed bracket"),
        ("SELECT\n'failed", 2, "never closed"),
        ("SELECT 1\nWHERE 'a' = ‘failed’", 2, "curly quote"),
        ("SELECT\nDATEDIFF(day, started_at, ended_at) FROM orchestrator_runs", 2, "julianday"),
        ("SELECT date_trunc('day', started_at) FROM orchestrator_runs", 1, "start of month"),
        ("SELECT NOW()", 1, "datetime('now')"),
        ("SELECT 1,\nstarted_at::date FROM orchestrator_runs", 2, "CAST"),
        ("SELECT date('now') - INTERVAL '1 day'", 1, "modifier"),
        ("SELECT EXTRACT(hour FROM started_at) FROM orchestrator_runs", 1, "strftime"),
        ("SELECT TOP 3 * FROM task_instances", 1, "LIMIT"),
        ("SELECT ?", 1, "bindings"),
        # A newer SQLite would run these, and the browser's would not.
        ("SELECT concat('a', 'b')", 1, "`a || b`"),
        ("SELECT soundex('a')", 1, "no function named `soundex`"),
        ("SELECT strftime('%F', 'now')", 1, "no `%F`"),
        ("SELECT 86_400", 1, "underscores"),
        ("SELECT iif(1, 2)", 1, "three values"),
        ("SELECT group_concat(state ORDER BY state) FROM task_instances", 1, "subquery"),
    ],
)
def test_an_error_names_its_line_and_the_way_out(query, line, words):
    error = run(query)["error"]
    assert words in error["message"]
    assert error["line"] == line


def test_a_name_like_another_dialects_function_does_not_hide_the_real_error():
    query = "WITH day(n) AS (SELECT 1), hour(n) AS (SELECT 2) SELECT stat FROM task_instances"
    assert "`stat`" in run(query)["error"]["message"]


def test_endless_rows_are_cut_and_endless_work_is_stopped(monkeypatch):
    endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT {} FROM n"
    result = run(endless.format("i"))
    assert (len(result["rows"]), result["truncated"]) == (query_module.MAX_ROWS, True)
    assert len(run(endless.format("hex(zeroblob(400000))"))["rows"]) < 10
    monkeypatch.setattr(query_module, "MAX_SECONDS", 0.05)
    assert "ran for too long" in run(endless.format("COUNT(*)"))["error"]["message"]


def test_every_value_survives_json():
    result = run("SELECT x'00ff', 9e999, 9007199254740993, NULL, 1.5")
    assert json.loads(json.dumps(result["rows"], allow_nan=False)) == [
        ["x'00ff'", "inf", "9007199254740993", None, 1.5]
    ]


@pytest.mark.parametrize(
    ("query", "database", "words"),
    [
        (COUNT, "../fixture", "Choose from fixture"),
        (COUNT, 3, "`sql.database` must be text or a mapping"),
        (None, "fixture", "`sql.query` must be text"),
        (" " * 100_001, "fixture", "The limit is 100,000"),
    ],
    ids=["name", "database", "query", "length"],
)
def test_a_bad_request_is_refused(query, database, words):
    assert words in run(query, database)["error"]["message"]


PIECES = "SELECT FROM ORDER BY ( ) , ; ' \" * 1 1_0 iif strftime task_instances state :: -- /* \n \0 \ud800 ‘ EXPLAIN"


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(PIECES.split(" ")), max_size=9).map(" ".join))
def test_any_text_gets_rows_or_an_error_within_it(query):
    result = run(query)
    assert "rows" in result or 1 <= result["error"]["line"] <= query.count("\n") + 1


def test_the_functions_allowed_are_ones_that_the_browser_has(pyodide):
    def functions():
        import sqlite3

        return [row[0] for row in sqlite3.connect(":memory:").execute("PRAGMA function_list")]

    assert set(pyodide.call(functions)) >= FUNCTIONS


def test_the_browser_has_the_databases(pyodide):
    requests = [{"op": "sql", "query": COUNT, "database": name} for name in ("fixture", "sales", "shop")]
    assert pyodide.handle(requests) == [handle(request) for request in requests]

import pytest

from dagschool import service


def ask(query):
    return service.handle({"op": "sql", "query": query})


@pytest.mark.parametrize(
    "expression",
    [
        "ended_at - started_at",
        "r.ended_at - r.started_at",
        "date(ended_at) - date(started_at)",
        "MAX(ended_at) - (MIN(started_at))",
        "started_at - LAG(ended_at) OVER (ORDER BY started_at)",
        "CURRENT_DATE - '2026-01-01'",
        "CAST(started_at AS date)",
        "CAST(started_at AS TIMESTAMP)",
    ],
)
def test_what_would_give_only_a_year_is_refused(expression):
    error = ask(f"SELECT run_id,\n{expression} FROM orchestrator_runs r")["error"]
    assert "year" in error["message"]
    assert error["line"] == 2


@pytest.mark.parametrize(
    "query",
    [
        "SELECT ended_at - started_at FROM (SELECT 5 AS ended_at, 3 AS started_at)",
        "SELECT strftime('%Y', '2026-01-01') - strftime('%Y', '2024-01-01') AS date",
        "SELECT CAST((SELECT 2 AS date) AS INTEGER)",
        "SELECT 3 - length('2026-01-01') / 10",
    ],
)
def test_other_subtractions_and_casts_run(query):
    assert ask(query)["rows"] == [[2]]

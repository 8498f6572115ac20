"""Model-labelled answers to the course's SQL exercises, and what must hold of their hidden data."""

import json
from contextlib import closing
from functools import cache
from pathlib import Path

import pytest

from dagschool.catalogue import EXERCISES, load_exercise
from dagschool.grading import grade
from dagschool.grading.sql.harness import Harness
from dagschool.sql.clock import timestamp
from dagschool.sql.databases import NOW

ANSWERS = [json.loads(line) for line in Path(__file__).with_name("answers.jsonl").read_text().splitlines()]
exercise = cache(load_exercise)


@pytest.mark.parametrize("case", ANSWERS, ids=lambda case: f"{case['exercise']}-{case['name']}")
def test_an_answer_passes_only_if_it_is_right(case):
    verdict = grade(exercise(case["exercise"]).check, case["sql"])
    assert (verdict["verdict"] == "pass") == (case["verdict"] == "pass"), (case["why"], verdict["message"])


@pytest.mark.parametrize("exercise_id", sorted(path.parent.name for path in EXERCISES.glob("*/solution.sql")))
def test_nothing_in_the_hidden_data_has_happened_in_the_future(exercise_id):
    with closing(Harness(exercise(exercise_id).check)) as harness:
        times = [
            value
            for tables in harness.databases()
            for name, rows in tables.items()
            for row in rows
            for column, value in zip(harness.columns[name], row, strict=True)
            if column.endswith("_at") and value
        ]
    assert [time for time in times if time > timestamp(NOW)] == []


def message(exercise_id, old, new):
    check = exercise(exercise_id).check
    assert old in check["solution"]
    return grade(check, check["solution"].replace(old, new))["message"]


@pytest.mark.parametrize(
    ("exercise_id", "old", "new"),
    [
        ("run-health", "GROUP BY r.dag_id", "WHERE r.state IN ('success', 'failed') GROUP BY r.dag_id"),
        ("run-health", "SUM(state = 'failed')", "SUM(state IN ('failed', 'skipped'))"),
        ("mapped-task-tally", "SUM(i.map_index >= 0)", "SUM(i.map_index >= 0 AND i.state IS NOT 'failed')"),
        ("mapped-task-tally", "t.mapped = 1", "t.mapped = 1 AND i.state <> 'skipped'"),
        ("median-run-time", "ended_at IS NOT NULL", "state = 'success'"),
        ("median-run-time", "(n + 1) / 2, ", ""),
        ("median-run-time", "AVG(sec)", "MIN(sec) + (MAX(sec) - MIN(sec)) % 2"),
    ],
)
def test_a_cause_that_is_not_shown_is_not_named(exercise_id, old, new):
    assert message(exercise_id, old, new).startswith("On the rows shown")


@pytest.mark.parametrize(
    ("exercise_id", "old", "new", "words"),
    [
        ("run-health", "GROUP BY r.dag_id", "WHERE t.failures >= 0 GROUP BY r.dag_id", "task rows is lost"),
        ("run-health", "COUNT(*), 2)", "COUNT(*), 1)", "wrong number of decimals"),
        ("run-health", "success_pct, r.dag_id", "success_pct, r.dag_id LIMIT 5000", "`LIMIT 5000` drops"),
        ("median-run-time", "AVG(sec)", "SUM(sec) / COUNT(*)", "integer division"),
        ("median-run-time", "unixepoch(ended_at) - unixepoch(started_at)", "ended_at - started_at", "only their years"),
        ("late-runs", "date(started_at)", "CAST(started_at AS DATE)", "Write `date(t)`"),
    ],
)
def test_a_cause_that_is_shown_is_named(exercise_id, old, new, words):
    assert words in message(exercise_id, old, new)


def test_integer_division_is_not_named_where_a_fraction_helps_on_one_database_only():
    answer = """
        SELECT run_id, dag_id, data_interval_end, started_at,
               unixepoch(started_at) / 86400 - (unixepoch(data_interval_end) - 1) / 86400 AS lag_days
        FROM orchestrator_runs WHERE lag_days > 1 ORDER BY lag_days DESC, run_id"""
    assert grade(exercise("late-runs").check, answer)["message"].startswith("On the rows shown")

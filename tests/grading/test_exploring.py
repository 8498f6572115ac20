"""The examples that the checker makes up: what they catch, what they let through, and what a verdict then says."""

import gc
from datetime import UTC, date, datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dagschool.catalogue import load_exercise
from dagschool.grading import grade, inputs
from dagschool.simulation.deployment import Deployment


def verdict_on(exercise_id, old, new):
    exercise = load_exercise(exercise_id)
    assert old in exercise.solution
    return grade(exercise.check, exercise.solution.replace(old, new))


@pytest.mark.parametrize(
    ("exercise_id", "old", "new", "words"),
    [
        ("an-optional-step", "== 4", "in (4, 5)", "In the DAG run for Saturday"),
        ("choose-the-extras", "logical_date.day == 1", "logical_date.day % 10 == 1", "11 May"),
        ("name-the-local-day", "in_timezone(ZONE)", "add(hours=13)", "Pacific/"),
        ("retry-what-can-recover", "!= 429", "not in (408, 429)", "`408`"),
        ("whose-staging", "SUM(amount)", "SUM(DISTINCT amount)", "`report`"),
        ("wait-for-the-upload", "minutes=10", "minutes=21", "more than 20 minutes"),
        ("rate-of-the-day", "<= ?", "<= ?1 AND valid_from > date(?1, '-30 days')", "`rates`"),
    ],
)
def test_a_mistake_that_no_written_case_shows_is_found(exercise_id, old, new, words):
    verdict = verdict_on(exercise_id, old, new)
    assert verdict["verdict"] == "fail"
    assert words in verdict["message"]
    assert verdict["message"] == verdict_on(exercise_id, old, new)["message"]


def test_an_answer_on_the_very_limit_passes():
    assert verdict_on("wait-for-the-upload", "minutes=10", "minutes=20")["verdict"] == "pass"


def test_a_counterexample_is_shrunk_to_the_rows_that_matter():
    message = verdict_on("order-counted-twice", "FROM orders", "FROM (SELECT * FROM orders WHERE amount > 0)")[
        "message"
    ]
    assert message.count("`('") == 2  # the refund, and the order that every example has
    assert "-15)`" in message
    assert "late" not in message and "backfilled" not in message


def test_advice_is_not_given_to_another_mistake_with_the_same_first_symptom():
    in_utc, in_london = (
        verdict_on("seven-on-the-shop-clock", "Europe/Berlin", zone) for zone in ("UTC", "Europe/London")
    )
    assert in_utc["message"] == in_london["message"]
    assert "read in UTC" in in_utc["advice"]
    assert "advice" not in in_london


def test_a_rule_s_belief_is_not_named_for_an_unknown_mistake():
    exercise = load_exercise("repair-the-join")
    assert grade(exercise.check, exercise.check["starter"])["belief"]["id"] == "join-runs"
    verdict = verdict_on("repair-the-join", "none_failed_min_one_success", "one_failed")
    assert verdict["verdict"] == "fail"
    assert "belief" not in verdict


def test_clock_changes_are_those_of_the_zone():
    assert inputs.clock_changes(ZoneInfo("Europe/Berlin")) == [date(2026, 3, 29), date(2026, 10, 25), date(2027, 3, 28)]
    assert inputs.clock_changes(ZoneInfo("Asia/Kolkata")) == []


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.integers(), st.integers(0, 30))
def test_a_correction_keeps_ids_unique_and_each_row_at_its_time(seed, size):
    table = {"columns": {"id": "id", "at": "time", "amount": {"from": 1, "to": 9}}}
    periods = [(datetime(2026, 5, 1, tzinfo=UTC), datetime(2026, 5, 2, tzinfo=UTC), date(2026, 5, 1))]
    before = inputs.rows(table, size, periods, Random(seed))
    after = inputs.corrected(table, before, periods, Random(seed))
    times = {number: at for number, at, _ in before}
    assert len(times) == size
    assert len({row[0] for row in after}) == len(after)
    assert all(times.get(number, at) == at and 1 <= amount <= 9 for number, at, amount in after)


def test_a_check_leaves_no_simulation_in_memory():
    def alive():
        gc.collect()
        return sum(type(each) is Deployment for each in gc.get_objects())

    before = alive()
    assert verdict_on("seven-day-total", "sum(", "total(")["verdict"] == "pass"
    assert alive() <= before

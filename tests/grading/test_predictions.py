"""Predictions of states and dates, and the beliefs that their wrong answers reveal."""

import pytest

from dagschool.catalogue import load_exercise
from dagschool.grading import checker, grade

HEAD = """\
from datetime import datetime, timedelta
import pendulum
from airflow.sdk import *
def t(name, does=lambda: 1, kind=task, **more):
    return kind(task_id=name, **more)(does)()
"""
INTERVALS = "schedule=CronDataIntervalTimetable('@daily', 'UTC')"
THREE_DAYS = {"backfill": ["2026-03-01", "2026-03-03"]}


def source(body="t('a')", arguments="schedule='@daily'", start="datetime(2026, 3, 1)"):
    return f"{HEAD}with DAG('d', start_date={start}, {arguments}):\n    {body}"


def predict_states(body, scenario, **changes):
    check = {"kind": "states", "source": source(body, "schedule='@daily', catchup=True"), "scenario": scenario}
    checker("states").validate(check)
    answer = checker("states").solution(check)
    assert grade(check, answer)["verdict"] == "pass"
    run_state = changes.pop("run_state", answer["run_state"])
    return grade(check, {"tasks": answer["tasks"] | changes, "run_state": run_state})


def test_a_task_that_was_not_expected_to_start_is_explained_by_its_rule():
    verdict = predict_states("t('a') >> t('b', trigger_rule='all_done')", {"fail": ["a"]}, b="upstream_failed")
    assert "`a` is failed, so its trigger rule `all_done` lets it run" in verdict["message"]


FORK = "t('pick', lambda: 'a', task.branch) >> [t('a'), t('b')] >> "
GUARDED = "s = t('s'); s >> t('a') >> t('z').as_teardown(setups=s)"
SENSOR = "t('a', lambda: False, task.sensor, timeout=60, retries=2)"


@pytest.mark.parametrize(
    ("body", "scenario", "changes", "belief"),
    [
        (FORK + "t('c')", {}, {"c": "success"}, "join-runs"),
        (FORK + "t('c')", {}, {"c": "upstream_failed"}, "states-alike"),
        (FORK + "t('c')", {}, {"b": "success"}, None),
        (FORK + "t('c')", {}, {"run_state": "failed"}, "states-alike"),
        (FORK + "t('c', trigger_rule='all_done_min_one_success')", {}, {"c": "success"}, "rule-name"),
        ("t('a') >> t('b') >> t('c', trigger_rule='one_done')", {"fail": ["a"]}, {"c": "success"}, "rule-name"),
        ("t('a') >> t('b') >> t('c', trigger_rule='one_failed')", {"fail": ["a"]}, {"c": "skipped"}, "rule-name"),
        ("t('a') >> t('b', trigger_rule='all_done')", {"fail": ["a"]}, {"run_state": "failed"}, "green-is-clean"),
        ("t('a') >> t('b')", {"fail": ["a"]}, {"b": "success"}, None),
        (
            "t('a') >> t('b')",
            {"fail": ["a"], "steps": [{"suppose": {"fail": []}}, {"clear": ["a"]}]},
            {"b": "success"},
            "clear-revives",
        ),
        ("task(task_id='a')(lambda x: x).expand(x=[]) >> t('b')", {}, {"a": "success"}, "mapped-shrugs"),
        (
            "task(task_id='a')(lambda x: x).expand(x=[1, 2]) >> t('b')",
            {"skip": ["a[1]"]},
            {"b": "success"},
            "mapped-shrugs",
        ),
        (
            "t('a', lambda: False, task.short_circuit) >> t('b') >> t('c', trigger_rule='all_done')",
            {},
            {"c": "success"},
            "short-circuit-respects-rules",
        ),
        (GUARDED, {"fail": ["a"]}, {"z": "upstream_failed"}, "teardown-is-ordinary"),
        (GUARDED, {"fail": ["z"]}, {"run_state": "failed"}, "teardown-is-ordinary"),
        (SENSOR, {}, {"a": "success"}, "sensor-retries"),
        (
            "t('a', depends_on_past=True)",
            {"fail": ["a"], "steps": [{"unpause_until": "2026-03-02 12:00"}]},
            {"a": "failed"},
            "past-unblocks",
        ),
    ],
)
def test_a_belief_about_states_is_named_only_if_it_gives_the_answer(body, scenario, changes, belief):
    verdict = predict_states(body, scenario, **changes)
    assert (verdict["verdict"], verdict.get("belief", {}).get("id")) == ("fail", belief)


def test_the_first_difference_is_the_one_furthest_up():
    verdict = predict_states("t('z') >> t('b') >> t('a')", {"fail": ["z"]}, a="success", b="success")
    assert verdict["message"].startswith("`b` ends `upstream_failed`, not `success`. `z` is failed")
    assert [mark["key"] for mark in verdict["marks"] if not mark["right"]] == ["b", "a"]
    assert verdict["replay"]["tasks"] == ["b"]


def test_an_unfinished_prediction_reveals_nothing():
    verdict = predict_states("t('a') >> t('b')", {}, b=None)
    assert (verdict["verdict"], verdict["message"]) == ("error", "Give `b` a state first.")
    assert "replay" not in verdict


def test_the_question_holds_no_run():
    assert load_exercise("predict-failed-night").for_page()["question"]["dag"]["runs"] == []


BERLIN = "pendulum.datetime(2026, 3, 28, tz='Europe/Berlin')"
UNPAUSE = {"at": "2026-03-10 09:00", "unpause_until": "2026-03-11 09:00"}


@pytest.mark.parametrize(
    ("code", "more", "field", "given", "belief"),
    [
        (source(arguments=INTERVALS), {}, "logical_date", "2026-03-02", "date-is-now"),
        (source(arguments=INTERVALS), {}, "ds", "2026-03-02", "date-is-now"),
        (source(arguments=INTERVALS), {}, "ds", "2026-07-07", None),
        (source(), {}, "data_interval_end", "2026-03-02", "old-interval"),
        (source(), {}, "data_interval_start", "2026-02-28", "old-interval"),
        (
            source(),
            {"scenario": {"steps": [{"at": "2026-03-09 10:00", "trigger": None}]}},
            "ds",
            "2026-03-09",
            "old-interval",
        ),
        (
            source(arguments=INTERVALS),
            {"scenario": {"logical_date": "2026-03-09"}},
            "data_interval_start",
            "2026-03-09",
            "manual-same-data",
        ),
        (source(), {"scenario": {"steps": [UNPAUSE]}}, "count", "1", "no-catchup-no-run"),
        (source(), {"scenario": {"steps": [UNPAUSE]}}, "logical_date", "2026-03-11", "no-catchup-no-run"),
        (
            source(arguments="schedule='0 6 * * *'", start=BERLIN),
            {"scenario": {"steps": [{"backfill": ["2026-03-28", "2026-03-31"]}]}, "runs": [3]},
            "run_after",
            "2026-03-30 05:00",
            "no-clock-changes",
        ),
    ],
)
def test_a_belief_about_dates_is_named_only_if_it_gives_the_answer(code, more, field, given, belief):
    verdict = grade({"kind": "dates", "source": code, "ask": [field], **more}, {field: given})
    assert (verdict["verdict"], verdict.get("belief", {}).get("id")) == ("fail", belief)


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        ("2026-03-01 07:00", "pass"),
        (" 2026-03-01  7:00 ", "pass"),
        ("2026-03-01t07:00:00", "pass"),
        ("2026-03-01T06:00:00Z", "pass"),
        ("2026-03-01 06:00+00:00", "pass"),
        ("2026-03-01 06:00 utc", "pass"),
        ("2026-03-01 06:00", "fail"),
        ("2026-03-01", "fail"),
        ("None", "fail"),
        ("01/03/2026", "error"),
        ("0001-01-01T00:00+14:00", "error"),
        ("", "error"),
    ],
)
def test_a_date_is_read_as_people_type_it(typed, verdict):
    check = {"kind": "dates", "source": source(arguments="schedule='0 6 * * *'"), "ask": ["run_after"]}
    assert grade(check | {"timezone": "Europe/Berlin"}, {"run_after": typed})["verdict"] == verdict


def test_several_runs_and_their_count_can_be_asked():
    check = {
        "kind": "dates",
        "source": source(),
        "scenario": {"steps": [THREE_DAYS]},
        "ask": ["count", "ds"],
        "runs": [1, 3],
    }
    assert checker("dates").solution(check) == {"count": "3", "1.ds": "2026-03-01", "3.ds": "2026-03-03"}
    verdict = grade(check, {"count": 3, "1.ds": "2026-03-01", "3.ds": "2026-03-02"})
    assert verdict["message"].startswith(
        "`ds` of run 3 is 2026-03-03, not 2026-03-02. The run's interval is the single"
    )
    assert verdict["replay"]["run"] == 2

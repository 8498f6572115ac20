"""Files that Airflow accepts and then treats as their author did not expect, and text pasted from elsewhere."""

import os

import pytest

import dagschool

MOVING = """
from datetime import datetime, timedelta
from airflow.sdk import DAG, CronDataIntervalTimetable, task

with DAG("moving", schedule={}, start_date={}):
    task(task_id="load")(lambda: 1)()
"""
INTERVALS = 'CronDataIntervalTimetable("@daily", "UTC")'
A_WEEK = [{"unpause_until": "2026-03-20"}]


def test_a_start_date_of_now_keeps_an_interval_timetable_from_making_runs():
    source = MOVING.format(INTERVALS, "datetime.now()")
    result = dagschool.run(source, steps=A_WEEK)
    assert result.runs == []
    assert "Give a fixed start_date" in result.notes[0]
    assert dagschool.schedule(source) == []


@pytest.mark.parametrize(
    ("schedule", "start"), [(INTERVALS, "datetime.now() - timedelta(days=2)"), ('"@daily"', "datetime.now()")]
)
def test_a_start_date_that_moves_but_lies_far_enough_back_makes_runs(schedule, start):
    result = dagschool.run(MOVING.format(schedule, start), steps=A_WEEK)
    assert len(result.runs) >= 7
    assert result.notes == []


def test_two_dags_with_one_id_get_a_note():
    result = dagschool.run("from airflow.sdk import DAG\na = DAG('same')\nb = DAG('same')")
    assert "two DAGs with the id same" in result.notes[0]


def test_a_backfill_of_bare_dates_shows_its_span_in_the_zone_of_the_dag():
    source = "import pendulum" + MOVING.format('"@daily"', 'pendulum.datetime(2026, 2, 1, tz="Asia/Tokyo")')
    result = dagschool.run(source, steps=[{"backfill": ["2026-03-01", "2026-03-03"]}])
    assert "2026-03-01 09:00 to 2026-03-03 09:00 in Asia/Tokyo" in result.notes[0]


@pytest.mark.parametrize(("code", "named"), [("x\xa0= 1", "special space"), ("x = \u201ca\u201d", "curly quote")])
def test_a_pasted_character_is_named(code, named):
    with pytest.raises(dagschool.Refusal, match=named) as refusal:
        dagschool.run(f"\n{code}\n")
    assert refusal.value.line == 2


def test_the_environment_that_a_file_sets_reaches_its_tasks_and_nothing_else():
    source = """
import os
from airflow.sdk import DAG, task
os.environ["SHOP"] = "north"
with DAG("shops"):
    task(task_id="take")(lambda: os.environ.pop("SHOP"))() >> task(task_id="read")(lambda: os.environ["SHOP"])()
"""
    run = dagschool.run(source).run
    assert [run.returned("take"), run.returned("read")] == ["north", "north"]
    assert "SHOP" not in os.environ


def test_a_module_that_a_task_imports_starts_fresh_in_each_try(tmp_path):
    (tmp_path / "shop_counter.py").write_text("calls = []")
    (dag := tmp_path / "dag.py").write_text("""
from airflow.sdk import DAG, task

def count():
    import shop_counter
    shop_counter.calls.append(1)
    return len(shop_counter.calls)

with DAG("shops"):
    task(count, task_id="first")() >> task(count, task_id="second")()
""")
    assert dagschool.run(dag).run.returned("second") == 1

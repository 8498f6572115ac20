import random

import pytest
from hypothesis import given, settings

from dagschool.simulation import find_races, simulate
from dagschool.simulation.view import result_view
from tests.dags import dag_file, random_dags, states

SKIP_AND_FAILURE = dag_file('[skip("sales"), bad("returns")] >> ok("build") >> ok("send")')


def test_a_skip_and_a_failure_race_and_each_outcome_replays():
    races = find_races(SKIP_AND_FAILURE)
    assert races.complete
    assert races.differing == ["build", "send"]
    assert [outcome.runs[0].state for outcome in races.outcomes] == ["failed", "success"]
    for outcome in races.outcomes:
        assert states(simulate(SKIP_AND_FAILURE, outcome.scenario).runs[0]) == states(outcome.runs[0])


def test_reading_the_value_of_a_task_that_is_not_upstream_is_a_race():
    body = 'ok("count")\ntask(task_id="use")(lambda ti=None: ti.xcom_pull(task_ids="count") + 1)()'
    assert find_races(dag_file(body)).differing == ["use"]


def test_unordered_use_of_the_warehouse_is_a_race_until_an_arrow_orders_it():
    body = """
        create = task(task_id="create")(lambda: SqliteHook().run("CREATE TABLE t (x)"))()
        fill = task(task_id="fill")(lambda: SqliteHook().run("INSERT INTO t VALUES (1)"))()
    """
    assert find_races(dag_file(body)).differing == ["fill"]
    assert find_races(dag_file(body + "    create >> fill")).differing == []


def test_a_failure_inside_a_mapped_group_needs_no_search():
    source = """
from airflow.sdk import DAG, task, task_group

with DAG("stores"):
    pull, publish = task(task_id="pull")(lambda n: 1 / n), task(task_id="publish")(lambda share: share)
    task_group(group_id="each")(lambda n: publish(pull(n))).expand(n=list(range(8)))
"""
    races = find_races(source, max_events=500)
    assert races.complete
    assert [outcome.runs[0].state for outcome in races.outcomes] == ["failed"]


def test_a_search_that_runs_out_of_work_says_so():
    wide = dag_file('[skip("s"), bad("b"), *(ok(f"t{n}") for n in range(30))] >> ok("join")')
    races = find_races(wide, max_events=20_000)
    assert not races.complete
    assert {outcome.runs[0].state_of("join") for outcome in races.outcomes} == {"skipped", "upstream_failed"}


def assert_no_order_escapes(source):
    races = find_races(source)
    found = [result_view(outcome.runs[0]) for outcome in races.outcomes]
    assert races.complete
    for seed in range(12):
        pick = random.Random(seed).choice
        played = simulate(source, {}, lambda moves, _, pick=pick: pick(list(moves)))
        assert result_view(played.runs[0]) in found


@settings(max_examples=60, derandomize=True, deadline=None)
@given(random_dags(most_tasks=5))
def test_a_complete_search_holds_the_result_of_every_order(source):
    assert_no_order_escapes(source)


@pytest.mark.slow
@settings(max_examples=1000, derandomize=True, deadline=None)
@given(random_dags(most_tasks=6))
def test_a_complete_search_holds_the_result_of_every_order_on_many_graphs(source):
    assert_no_order_escapes(source)

from datetime import timedelta

import pytest
from hypothesis import given, settings

from dagschool.engine.explain import explain, explain_run
from dagschool.engine.states import FAILED_STATES, FINISHED
from dagschool.simulation import simulate
from tests.dags import dag_file, random_dags, states

REPORT = dag_file('[ok("sales"), ok("returns")] >> ok("build") >> ok("send")')


def most_running_at_once(runs):
    changes = []
    for run in runs:
        running = set()
        for event in run.events:
            key = event.task_id, event.map_index
            if (event.state == "running") != (key in running):
                changes.append((event.tick, 1 if event.state == "running" else -1))
                running ^= {key}
    level = most = 0
    for _, change in sorted(changes):
        level += change
        most = max(most, level)
    return most


def test_a_failure_spreads_while_the_other_parent_still_runs():
    (run,) = simulate(REPORT, {"fail": ["returns"], "minutes": {"sales": 10}}).runs
    ends = {event.task_id: event.at for event in run.events}
    assert ends["send"] == ends["returns"] < ends["sales"]
    assert states(run) == {
        "sales": "success",
        "returns": "failed",
        "build": "upstream_failed",
        "send": "upstream_failed",
    }


def test_an_explanation_names_the_rule_the_parent_and_the_root():
    (run,) = simulate(REPORT, {"fail": ["returns"], "minutes": {"sales": 10}}).runs
    last = {each.event.task_id: each for each in explain(run)}
    assert last["build"].why == (
        "`returns` is failed, so its trigger rule `all_success` marks it upstream_failed, without waiting for `sales`."
    )
    assert last["send"].roots == ("returns",)


def test_a_green_run_says_which_failure_did_not_count():
    (run,) = simulate(dag_file('bad("load") >> ok("tidy", trigger_rule="all_done")')).runs
    assert run.state == "success"
    assert "The failure of `load` reached no leaf" in explain_run(run)


def test_retries_wait_on_the_virtual_clock():
    simulation = simulate(dag_file('bad("a", retries=2, retry_delay=timedelta(hours=6))'))
    first, second, third = (each.started_at for each in simulation.tries(simulation.runs[0]))
    assert second - first == third - second == timedelta(hours=6, minutes=1)


def test_a_pool_is_shared_between_runs_and_serves_the_higher_priority_first():
    source = dag_file('ok("low", pool="db")\nok("high", pool="db", priority_weight=5)', 'schedule="@daily"')
    scenario = {"pools": {"db": 1}, "steps": [{"backfill": ["2026-03-01", "2026-03-03"]}]}
    runs = simulate(source, scenario).runs
    starts = sorted((e.at, e.task_id) for run in runs for e in run.events if e.state == "running")
    assert [task_id for _, task_id in starts] == ["high"] * 3 + ["low"] * 3
    assert most_running_at_once(runs) == 1


def test_a_task_waits_for_ever_in_a_pool_that_the_scenario_does_not_list():
    source = dag_file('ok("load", pool="misspelt")')
    assert simulate(source, {"pools": {"db": 1}}).runs[0].state_of("load") == "scheduled"
    assert simulate(source).runs[0].state_of("load") == "success"


def test_max_active_tasks_limits_a_wide_dag():
    assert most_running_at_once(simulate(dag_file('[ok(f"t{n}") for n in range(40)]')).runs) == 16


@pytest.mark.parametrize(
    "body",
    [
        'chain(*[ok(f"t{n}") for n in range(3000)])',
        '[ok(f"t{n}") for n in range(3000)] >> ok("end")',
    ],
)
def test_a_large_graph_needs_no_recursion_and_a_few_events_a_task(body):
    simulation = simulate(dag_file(body))
    (view,) = simulation.view()["runs"]
    assert view["run_state"] == "success"
    assert len(view["events"]) == 4 * len(simulation.graph.tasks)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(random_dags(most_tasks=8))
def test_every_run_ends_by_its_leaves_and_replays_from_its_events(source):
    (run,) = simulate(source).runs
    explained = list(explain(run))
    assert {each.event.task_id: each.task_state for each in explained} == states(run)
    assert set(states(run).values()) <= FINISHED
    assert (run.state == "failed") == any(run.state_of(leaf) in FAILED_STATES for leaf in run.graph.leaves)
    assert all(each.why.endswith(".") for each in explained)
    assert all(root in run.graph.upstream(each.event.task_id) for each in explained for root in each.roots)

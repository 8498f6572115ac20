"""Several DAGs on one clock: the steps that name them, and the explanations that cross them."""

import pytest

import dagschool
from dagschool.simulation import simulate
from dagschool.simulation.view import without_runs
from tests.conformance.several_dags import random_case

HEADER = """
from datetime import datetime, timedelta
from airflow.providers.standard.operators.trigger_dagrun import TriggerDagRunOperator
from airflow.providers.standard.sensors.external_task import ExternalTaskSensor
from airflow.providers.standard.sensors.time_delta import TimeDeltaSensor
from airflow.sdk import DAG, Asset, AssetAlias, BaseOperator, task
from airflow.triggers.base import BaseTrigger

START = datetime(2026, 3, 1)
sales, costs = Asset("sales"), Asset("costs")
def work(name, **options):
    return task(task_id=name, **options)(lambda: 1)()
"""
ASSETS = (
    HEADER
    + """
with DAG("load", schedule="@daily", start_date=START):
    work("sales", outlets=[sales]), work("costs", outlets=[costs])
with DAG("report", schedule=sales & costs):
    work("sales")
"""
)
SENSOR = (
    HEADER
    + """
with DAG("load", schedule="0 2 * * *", start_date=START):
    work("load")
with DAG("report", schedule="0 6 * * *", start_date=START):
    ExternalTaskSensor(task_id="wait", external_dag_id="load", external_task_id="load", {})
"""
)


def made(result):
    return [(run.dag_id, run.run_type, run.state) for run in result.all_runs]


def test_with_no_scenario_a_consumer_gets_its_run_from_the_producer():
    result = dagschool.run(ASSETS)
    assert made(result) == [("load", "scheduled", "success"), ("report", "asset_triggered", "success")]
    assert "`costs` in `load` updated `costs`" in result.all_runs[1].why()


def test_a_name_with_its_dag_fails_that_task_alone_and_the_missing_run_is_explained():
    assert made(dagschool.run(ASSETS, fail=["report/sales"]))[1] == ("report", "asset_triggered", "failed")
    reasons = dagschool.run(ASSETS, fail=["load/sales"]).dags["report"].why_no_run
    assert "only `costs` has an event" in reasons[0]
    assert "`sales` in `load`, which is failed" in reasons[1]


def test_events_for_a_paused_dag_are_explained():
    result = dagschool.run(ASSETS, steps=[{"dag": "report", "paused": True}, {"dag": "load", "trigger": "2026-03-02"}])
    assert "came while it was paused" in result.dags["report"].why_no_run[0]


def test_a_sensor_gives_the_date_it_looks_for_beside_those_that_exist():
    run = dagschool.run(SENSOR.format("poke_interval=1")).dags["report"].run
    assert run.state == "failed"
    assert "no run for 2026-03-01 06:00 UTC. Its nearest runs are for 2026-03-01 02:00 UTC" in run.why("wait")
    assert dagschool.run(SENSOR.format("execution_delta=timedelta(hours=4)"), dag="report").state == "success"


@pytest.mark.parametrize("mode", ["mode='poke'", "mode='reschedule'", "deferrable=True"])
def test_a_sensor_sees_a_slow_task_end_at_its_next_poke(mode):
    source = SENSOR.format(f"execution_delta=timedelta(hours=4), poke_interval=600, {mode}")
    result = dagschool.run(source, minutes={"load": 265}).dags["report"]
    assert result.query("SELECT ended_at FROM orchestrator_runs WHERE dag_id = 'report'") == [("2026-03-01 06:31:00",)]


@pytest.mark.parametrize(("deferrable", "started"), [(True, "00:00"), (False, "01:02")])
def test_a_deferred_task_frees_its_slot_for_another_dag(deferrable, started):
    source = (
        HEADER
        + f"""
with DAG("waits", schedule="@daily", start_date=START):
    TimeDeltaSensor(task_id="wait", delta=timedelta(hours=1), deferrable={deferrable}, pool="one", priority_weight=9)
with DAG("works", schedule="@daily", start_date=START):
    work("load", pool="one")
"""
    )
    result = dagschool.run(source, pools={"one": 1}).dags["works"]
    assert result.query("SELECT substr(started_at, 12, 5) FROM task_tries WHERE task_id = 'load'") == [(started,)]


def test_a_paused_dag_holds_its_run_until_it_is_unpaused():
    held = dagschool.run(ASSETS, steps=[{"dag": "load", "paused": True}, {"dag": "load", "trigger": "2026-03-02"}])
    assert made(held) == [("load", "manual", "queued")]
    assert "paused" in held.run.why()
    assert held.then(dag="load", paused=False).state == "success"


def test_marking_a_run_failed_fails_what_runs_and_skips_the_rest():
    source = HEADER + "with DAG('slow', schedule='@daily', start_date=START): work('a') >> work('b')"
    result = dagschool.run(source, minutes={"a": 60}, steps=[{"mark_run": "failed", "at": "2026-03-01T00:30"}])
    assert (result.state, result.states) == ("failed", {"a": "failed", "b": "skipped"})


def test_with_stand_ins_a_dag_that_is_not_here_is_taken_to_succeed():
    source = SENSOR.format("").replace('external_dag_id="load"', 'external_dag_id="elsewhere"')
    result = dagschool.run(source, dag="report", stand_ins=True)
    assert result.state == "success"
    assert "The DAG elsewhere is not here" in result.notes[0]


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (
            "for a, b in ('ping', 'pong'), ('pong', 'ping'):\n"
            "    with DAG(a): TriggerDagRunOperator(task_id='next', trigger_dag_id=b)",
            "without end: p.ng -> p.ng -> p.ng",
        ),
        ("with DAG('again', schedule=sales): work('a', outlets=[sales])", "without end: again -> again"),
        ("AssetAlias('any')", "asset aliases"),
        ("Asset('queue', watchers=[1])", "asset watchers"),
        ("with DAG('a'): work('a', outlets=[sales, Asset('sales', uri='s3://b/sales')])", "share a name or a URI"),
        (
            "class Mine(BaseTrigger): pass\n"
            "class Waits(BaseOperator):\n"
            "    def execute(self, context): self.defer(trigger=Mine(), method_name='done')\n"
            "with DAG('a'): Waits(task_id='a')",
            "the trigger Mine",
        ),
    ],
)
def test_it_is_refused_by_name(body, words):
    with pytest.raises(dagschool.Refusal, match=words):
        dagschool.run(HEADER + body)


def test_sensors_that_wait_at_once_share_one_import_of_the_file():
    source = (
        HEADER
        + """
with DAG("load", schedule="@daily", start_date=START):
    work("load")
with DAG("report", schedule="@daily", start_date=START):
    for n in range(10):
        ExternalTaskSensor(task_id=f"wait_{n}", external_dag_id="load")
"""
    )
    deployment = simulate(source, {"minutes": {"load": 30}}).deployment
    assert [run.state for run in deployment.scheduler.runs] == ["success", "success"]
    assert len(deployment.bag.files[0].unchanged_copies) == 1


def test_the_metadata_tables_hold_every_dag():
    assert dagschool.run(ASSETS).query("SELECT dag_id FROM orchestrator_runs") == [("load",), ("report",)]


def test_a_dag_that_stands_alone_has_no_overview():
    unlinked = HEADER + "with DAG('a'): work('x')\nwith DAG('b'): work('x')"
    assert "overview" not in simulate(unlinked, {"dag": "b"}).view()
    assert simulate(unlinked).view()["overview"]["title"] == "2 DAGs"


def test_a_question_holds_nothing_of_the_runs():
    assert "success" not in str(without_runs(simulate(ASSETS).view())).replace("all_success", "")


@pytest.mark.parametrize("seed", range(40))
def test_the_overview_tells_the_same_story_as_the_runs(seed):
    case = random_case(seed)
    view = simulate(case["source"], {"steps": case["steps"]}).view()
    overview, dags = view["overview"], {dag["dag_id"]: dag for dag in (view, *view["others"])}
    assert overview["times"] == sorted(overview["times"])
    for node in overview["nodes"]:
        steps = [change["step"] for change in node["changes"]]
        assert steps == sorted(steps)
        assert 0 not in steps[1:]
        for track, run in zip(node["runs"], dags[node["name"]]["runs"] if node["kind"] == "dag" else [], strict=True):
            assert track["changes"][-1]["state"] == run["run_state"]
            assert all(overview["times"][track["frames"][each["frame"] - 1]] == each["at"] for each in run["events"])
            assert all(track["changes"][0]["step"] < step for step in track["frames"])

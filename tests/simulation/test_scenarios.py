import builtins
import sys

import pytest

from dagschool.errors import Refusal
from dagschool.loading import Project
from dagschool.simulation import simulate
from tests.dags import dag_file, states

DAILY = 'schedule=CronDataIntervalTimetable("@daily", timezone="UTC")'
TABLE = "CREATE TABLE sales (day TEXT)"


def loader(value, options=""):
    return f'task(task_id="load", {options})(lambda ds=None: SqliteHook().run(f"INSERT INTO sales VALUES ({value})"))()'


def days(simulation):
    return [day for (day,) in simulation.warehouse.execute("SELECT day FROM sales ORDER BY day")]


def test_a_retry_after_a_lost_worker_doubles_the_rows():
    simulation = simulate(dag_file(loader("'{ds}'", "retries=1"), DAILY), {"warehouse": TABLE, "flaky": {"load": 1}})
    assert days(simulation) == ["2026-03-01", "2026-03-01"]


@pytest.mark.parametrize("now", ["date('now')", "CURRENT_DATE", "'{datetime.now():%Y-%m-%d}'"])
def test_a_backfill_sees_the_day_on_which_it_runs_as_now(now):
    steps = [{"at": "2026-03-16 09:00", "backfill": ["2026-02-01", "2026-02-02"]}]
    assert days(simulate(dag_file(loader(now), DAILY), {"warehouse": TABLE, "steps": steps})) == ["2026-03-16"] * 2


def test_a_sensor_sees_data_that_lands_while_it_waits():
    body = 'task.sensor(task_id="wait", poke_interval=600)(lambda: SqliteHook().get_first("SELECT 1 FROM sales"))()'
    steps = [{"at": "2026-03-02 03:05", "sql": "INSERT INTO sales VALUES ('late')"}]
    (run,) = simulate(dag_file(body, DAILY), {"warehouse": TABLE, "steps": steps}).runs
    assert (run.state, f"{run.ended_at:%H:%M}") == ("success", "03:11")


@pytest.mark.parametrize(("catchup", "expected"), [(True, [1, 2, 3, 4]), (False, [3, 4])])
def test_unpausing_late(catchup, expected):
    steps = [{"at": "2026-03-04 09:00", "unpause_until": "2026-03-05 09:00"}]
    runs = simulate(dag_file('ok("a")', f"{DAILY}, catchup={catchup}"), {"steps": steps}).runs
    assert [run.logical_date.day for run in runs] == expected


def test_depends_on_past_holds_later_runs_until_the_failure_is_cleared():
    source = dag_file('ok("a", depends_on_past=True)', f"{DAILY}, catchup=True")
    scenario = {"fail": ["a"], "steps": [{"unpause_until": "2026-03-04"}]}
    assert [run.state for run in simulate(source, scenario).runs] == ["failed", "running", "running"]
    scenario["steps"] += [{"suppose": {"fail": []}}, {"clear": ["a"], "run": "2026-03-01"}]
    assert [run.state for run in simulate(source, scenario).runs] == ["success"] * 3


def test_a_cleared_run_follows_the_version_that_was_deployed_since():
    mended = dag_file('ok("a") >> ok("b") >> ok("new")')
    steps = [{"deploy": mended}, {"clear": ["a"], "downstream": True}]
    (run,) = simulate(dag_file('bad("a") >> ok("b")'), {"steps": steps}).runs
    assert states(run) == {"a": "success", "b": "success", "new": "success"}


def test_what_if_calls_no_task_code():
    source = dag_file('branch("pick", "nonsense") >> [bad("left"), bad("right")]')
    (run,) = simulate(source, {"what_if": True, "choose": {"pick": ["left"]}}).runs
    assert states(run) == {"pick": "success", "left": "success", "right": "skipped"}


def test_each_scenario_starts_fresh_and_leaves_no_trace(tmp_path):
    (tmp_path / "shop_helpers.py").write_text("from airflow.sdk import task\ncalls = []\n")
    source = "import shop_helpers\n" + dag_file(
        'task(task_id="a")(lambda: shop_helpers.calls.append(1) or shop_helpers.calls)()'
    )
    real_import = builtins.__import__
    for _ in range(2):
        simulation = simulate(Project({"dag.py": source}, tmp_path))
        assert simulation.xcom(simulation.runs[0])["a"][-1]["return_value"] == [1]
    assert builtins.__import__ is real_import
    assert not {"airflow", "shop_helpers"} & sys.modules.keys()


@pytest.mark.parametrize(
    ("scenario", "words"),
    [
        ({"fail": ["lod"]}, "Did you mean load?"),
        ({"fails": ["load"]}, "no key 'fails'"),
        ({"fail": "load"}, "fail is a list"),
        ({"logical_date": "13/03/2026"}, "is not a date"),
        ({"minutes": {"load": -1}}, "is a number from 0"),
        ({"choose": {"load": []}}, "neither a branch nor a short circuit"),
        ({"steps": [{"clear": ["load"], "run": "2020-01-01"}]}, "no run"),
        ({"steps": [{"trigger": "2026-03-05"}, {"trigger": "2026-03-05"}]}, "one run a logical date"),
    ],
)
def test_a_bad_scenario_is_refused_by_its_cause(scenario, words):
    with pytest.raises(Refusal) as refusal:
        simulate(dag_file('ok("load")'), scenario)
    assert words in str(refusal.value)

import pytest

from dagschool.service import handle
from tests.dags import dag_file

NIGHT = dag_file('ok("pull") >> ok("load") >> ok("report")\nok("other")', 'schedule="@daily"')
FIRST_RUN = "scheduled__2026-03-01T00:00:00+00:00"


def ask(op, source, scenario=None, **more):
    return handle({"op": op, "source": source, "scenario": {"what_if": True} | (scenario or {}), **more})


def ends(view):
    return [task["state"] for task in view["runs"][0]["tasks"]]


def test_it_offers_what_can_be_supposed():
    body = """
        each = task(task_id="each")(lambda x: x).expand(x=ok("list", Variable.get("stores")))
        stop("gate") >> branch("pick") >> [each, ok("b")]
    """
    played = ask("playground", dag_file(body) + 'DAG("second")\nwith DAG("third"): pass', {"lengths": {"each": 3}})
    assert played["choices"] == {"test/gate": [True, False], "test/pick": [["each"], ["b"]]}
    assert (played["lengths"], played["variables"]) == ({"test/each": "test/each"}, ["stores"])
    assert played["dag_ids"] == ["test", "third"]
    assert len(ends(played["view"])) == 7


def test_suppositions_about_tasks_that_have_gone_are_dropped_by_name():
    played = ask("playground", NIGHT, {"dag": "old", "fail": ["load", "gone"], "choose": {"pull": ["load"]}})
    assert (played["dropped"], played["scenario"]["fail"]) == (["old", "gone", "pull"], ["load"])
    assert played["view"]["runs"][0]["run_state"] == "failed"


@pytest.mark.parametrize(
    "change",
    [lambda text: text.replace("\n", "\r\n"), lambda text: "\ufeff" + text, lambda text: text.replace("    ", "\t")],
)
def test_line_ends_a_byte_order_mark_and_tabs_change_nothing(change):
    source = dag_file('branch("pick") >> [ok("a"), ok("b")] >> ok("join")')
    for op in ("playground", "dag_review"):
        assert ask(op, change(source)) == ask(op, source)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("pass  # " + "x" * 500_000, "at most 500,000 characters"),
        ('for n in range(10**9): ok(f"t{n}")', "at most 1,000 tasks"),
        ('xs = [ok(f"x{n}") for n in range(60)]\nfor n in range(60): xs >> ok(f"y{n}")', "3,000 dependencies"),
        ("for n in range(6): task(lambda x: x, task_id=f't{n}').expand(x=[0] * 1000)", "5,000 task instances"),
    ],
    ids=["characters", "tasks", "dependencies", "instances"],
)
def test_past_a_limit_it_refuses(body, words):
    assert words in ask("playground", dag_file(body))["error"]["message"]


@pytest.mark.parametrize(
    ("task_id", "downstream", "rerun", "idle", "state"),
    [
        ("load", True, ["load", "report"], [], "success"),
        ("load", False, ["load"], [], "failed"),
        ("report", False, [], ["report"], "failed"),
    ],
)
def test_what_a_clear_would_rerun(task_id, downstream, rerun, idle, state):
    answer = ask("rerun", NIGHT, {"fail": ["load"]}, run=FIRST_RUN, task_id=task_id, downstream=downstream)
    assert (answer["rerun"], answer["idle"], answer["view"]["runs"][0]["run_state"]) == (rerun, idle, state)


@pytest.mark.parametrize(
    ("arguments", "scenario", "first", "words"),
    [
        ('schedule="@daily"', {}, "Mar 10 00:00 (zero width)", "One run is overdue"),
        ('schedule="@daily"', {"airflow2": True}, "Mar 9 00:00 to Mar 10 00:00 (24 h)", "9 runs are overdue"),
        ('schedule="@daily", catchup=True', {}, "Mar 10 00:00 (zero width)", "10 runs are overdue, back to 2026-03-01"),
        ('schedule="* * * * *", catchup=True', {}, "Mar 1 00:00 (zero width)", "More than 2,000"),
        ("schedule=None", {}, None, "no timed runs"),
    ],
)
def test_the_dates_of_the_next_runs(arguments, scenario, first, words):
    answer = ask("upcoming", dag_file('ok("a")', arguments), scenario, now="2026-03-10T09:00")
    assert next((run["covers"] for run in answer["chart"]["runs"]), None) == first
    assert words in answer["summary"]


OLD = """
from datetime import datetime
from airflow import DAG
from airflow.operators.empty import EmptyOperator
with DAG("old", schedule_interval="@daily", start_date=datetime(2026, 3, 1)):
    EmptyOperator(task_id="a")
"""


def test_only_the_switch_chooses_a_version():
    for scenario in {}, {"airflow2": False}, {"airflow2": True}:
        played = ask("playground", OLD, scenario)
        assert played["view"]["airflow"] == 2
        assert handle({"op": "simulate", "source": OLD, "scenario": played["scenario"]})["airflow"] == 2
    assert "schedule_interval" in ask("playground", OLD, {"airflow3": True})["error"]["message"]
    assert [ask("playground", NIGHT, each)["view"]["airflow"] for each in ({}, {"airflow2": True})] == [3, 2]


def scheduled(start, schedule='"@daily"'):
    imports = "import pendulum, pytz, zoneinfo\nfrom dateutil import tz\nfrom datetime import datetime\n"
    imports += "from airflow.sdk import DAG\nfrom airflow.timetables.trigger import CronTriggerTimetable\n"
    return f"{imports}dag = DAG('d', schedule={schedule}, start_date={start}, catchup=True)"


@pytest.mark.parametrize(
    "source",
    [
        scheduled('pendulum.datetime(2026, 3, 1, tz="Asia/Tokyo")'),
        scheduled('datetime(2026, 3, 1, tzinfo=tz.gettz("Asia/Tokyo"))'),
        scheduled('datetime(2026, 3, 1, tzinfo=zoneinfo.ZoneInfo("Asia/Tokyo"))'),
        scheduled('pytz.timezone("Asia/Tokyo").localize(datetime(2026, 3, 1))'),
        scheduled("datetime(2026, 2, 28)", 'CronTriggerTimetable("0 0 * * *", timezone="Asia/Tokyo")'),
    ],
    ids=["pendulum", "dateutil", "zoneinfo", "pytz", "timetable"],
)
def test_times_are_in_the_zone_of_the_dag(source):
    answer = ask("upcoming", source, now="2026-03-10T09:00")
    assert "back to 2026-03-01 00:00 (Asia/Tokyo)" in answer["summary"]
    assert answer["chart"]["timezone"] == ask("playground", source)["dates"]["d"]["timezone"] == "Asia/Tokyo"
    assert ask("local_times", source, times=["2026-03-05T06:00"]) == {"instants": ["2026-03-05T06:00:00+09:00"]}


def test_the_file_and_the_next_runs_read_one_clock():
    two_days_ago = scheduled('pendulum.today("UTC").add(days=-2)')
    assert "3 runs are overdue, back to 2027-01-02" in ask("upcoming", two_days_ago, now="2027-01-04T09:00")["summary"]
    never = ask("upcoming", scheduled("datetime.now()"), {"airflow2": True}, now="2027-01-04T09:00")
    assert "none is scheduled" in never["summary"]
    assert never["chart"]["runs"] == []

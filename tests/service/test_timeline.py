import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dagschool.service import handle
from dagschool_tools.pages.blocks import LESSONS

DAILY_REPORT = (LESSONS / "dags/daily_report.py").read_text()


def timeline(**request):
    return handle({"op": "timeline", **request})


def column(view, key):
    return [run[key] for run in view["runs"]]


def test_a_trigger_timetable_owns_no_time_and_an_interval_timetable_owns_a_day():
    assert column(timeline(runs=1), "covers") == ["Mar 1 00:00 (zero width)"]
    [run] = timeline(runs=1, timetable="interval")["runs"]
    assert (run["covers"], run["when"]) == ("Mar 1 00:00 to Mar 2 00:00 (24 h)", "runs Mar 2 00:00")


@pytest.mark.parametrize(("catchup", "overdue"), [(True, 5), (False, 1)])
def test_catchup_decides_how_many_runs_start_on_unpause(catchup, overdue):
    view = timeline(unpaused="2026-03-05 09:30", catchup=catchup, runs=1)
    assert column(view, "when") == ["runs Mar 5 09:30"] * overdue + ["runs Mar 6 00:00"]


def test_a_clock_change_is_marked_and_shortens_its_day():
    view = timeline(timetable="interval", timezone="Europe/Berlin", start_date="2026-03-28")
    assert "Mar 29 00:00 to Mar 30 00:00 (23 h)" in column(view, "covers")
    [change] = [mark for mark in view["landmarks"] if mark["label"] == "clocks go forward 1 h"]
    start, end = view["runs"][1]["interval"]
    assert (change["x"] - start) / (end - start) == pytest.approx(2 / 23, abs=0.001)


def test_a_repeated_hour_is_told_apart():
    view = timeline(schedule="@hourly", timezone="Europe/Berlin", start_date="2026-10-25 01:00")
    assert column(view, "when")[1:3] == ["runs Oct 25 02:00 CEST", "runs Oct 25 02:00 CET"]


def test_a_backfill_runs_long_after_its_interval_and_a_clear_works_again():
    steps = [
        {"at": "2026-03-16T09:00:00+00:00", "backfill": ["2026-02-01T00:00:00+00:00"] * 2},
        {"at": "2026-03-18T10:00:00+00:00", "clear": ["send_report"]},
    ]
    [run] = timeline(source=DAILY_REPORT, scenario={"airflow2": True, "steps": steps})["runs"]
    assert run["covers"] == "Feb 1 00:00 to Feb 2 00:00 (24 h)"
    assert run["when"] == "ran Mar 16 09:00 and Mar 18 10:00"


def test_a_long_catchup_is_cut_short_and_says_so():
    view = timeline(schedule="* * * * *", start_date="1990-01-01", unpaused="2026-01-01", catchup=True)
    assert (len(view["runs"]), view["more"]) == (40, True)


def test_letter_case_and_stray_spaces_change_nothing():
    typed = timeline(schedule=" TimeDelta(hours = 6) ", timezone=" europe/berlin", start_date="2026-03-01 ")
    assert typed["runs"] == timeline(schedule="timedelta(hours=6)", timezone="Europe/Berlin")["runs"]


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ({"schedule": "every day"}, "every day"),
        ({"schedule": "timedelta(1)"}, "timedelta(days=1)"),
        ({"schedule": "timedelta(days=0)"}, "positive"),
        ({"timezone": "Mars/Olympus"}, "no time zone named"),
        ({"start_date": "yesterday"}, "2026-03-01"),
        ({"unpaused": "0001-01-01"}, "between"),
        ({"timetable": "cron"}, "trigger or interval"),
        ({"catchup": "no"}, "true or false"),
        ({"runs": 41}, "1 to 40"),
    ],
)
def test_a_bad_setting_is_named(setting, words):
    assert words in timeline(**setting)["error"]["message"]


SETTINGS = st.fixed_dictionaries(
    {
        "schedule": st.sampled_from(["@hourly", "30 2 * * *", "@monthly", "@yearly", "@once", "timedelta(hours=36)"]),
        "timezone": st.sampled_from(["UTC", "Europe/Berlin", "America/New_York", "Australia/Lord_Howe"]),
        "timetable": st.sampled_from(["trigger", "interval"]),
        "catchup": st.booleans(),
        "start_date": st.sampled_from(["2026-03-07", "2026-03-29 02:30", "2026-10-25 02:30", "2026-12-30"]),
        "unpaused": st.sampled_from(["", "2026-03-30T12:00:00+00:00", "2026-10-26T12:00:00+00:00"]),
    }
)


@given(SETTINGS)
@settings(max_examples=100, derandomize=True, deadline=None)
def test_everything_lies_on_the_axis_and_no_run_starts_before_its_interval_ends(chosen):
    view = timeline(**chosen)
    assert 1 <= len(view["ticks"]) <= 8
    assert all(0 <= mark["x"] <= 1 for mark in view["ticks"] + view["landmarks"])
    assert all(0 <= run["interval"][0] <= run["interval"][1] <= run["starts"][0] <= 1 for run in view["runs"])


@given(SETTINGS.filter(lambda chosen: chosen["unpaused"]))
@settings(max_examples=25, derandomize=True, deadline=None)
def test_the_code_shown_makes_the_runs_drawn(chosen):
    drawn = timeline(**chosen, runs=2)
    source = (
        "import pendulum\nfrom datetime import timedelta\n"
        "from airflow.sdk import DAG, CronDataIntervalTimetable, DeltaDataIntervalTimetable, task\n"
        f"with DAG('shown', {drawn['code']}):\n    task(lambda: None, task_id='work')()"
    )
    dates = [{date["name"]: date["utc"] for date in run["dates"]} for run in drawn["runs"]]
    step = {"at": chosen["unpaused"], "unpause_until": max(dates[-1]["run_after"], chosen["unpaused"])}
    if not drawn["more"]:
        runs = handle({"op": "simulate", "source": source, "scenario": {"steps": [step]}})["runs"]
        assert [{name: run[name] for name in dates[0]} for run in runs] == dates

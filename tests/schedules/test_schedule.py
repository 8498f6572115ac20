"""Properties of every schedule, and its refusals. Agreement with Airflow is tested in tests/conformance."""

import subprocess
import sys
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import islice, pairwise
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dagschool.errors import Refusal
from dagschool.schedules import CronDataIntervalTimetable, CronTriggerTimetable, Timetable, make_schedule
from dagschool.versions import AIRFLOW_3

START = datetime(2026, 3, 1, tzinfo=UTC)
quick = settings(max_examples=60, derandomize=True, deadline=None)
zones = st.sampled_from(["UTC", "America/New_York", "America/Havana", "Australia/Lord_Howe"])
crons = st.sampled_from(["@hourly", "@daily", "30 2 * * *", "*/20 * * * *", "0 9 * * 1-5", "0 0 L * *"])
moments = st.builds(
    lambda day, minutes: datetime.fromisoformat(f"2026-{day}T00:00Z") + timedelta(minutes=15 * minutes),
    st.sampled_from(["03-08", "04-04", "10-03", "11-01"]),
    st.integers(-100, 100),
)


def runs(schedule, count=8):
    found = [None]
    while len(found) <= count and (run := schedule.next_run(found[-1])):
        found.append(run)
    return found[1:]


@quick
@given(crons, zones, moments)
def test_data_intervals_leave_no_gap(cron, zone, start):
    found = runs(make_schedule(CronDataIntervalTimetable(cron, zone), start, None, True))
    assert len(found) == 8
    assert found[0].data_interval_start >= start
    assert all(a.data_interval_start < a.data_interval_end == b.data_interval_start for a, b in pairwise(found))


@quick
@given(crons, zones, moments)
def test_a_backfill_repeats_the_scheduled_runs(cron, zone, start):
    schedule = make_schedule(CronTriggerTimetable(cron, zone), start, None, True)
    found = runs(schedule)
    assert list(islice(schedule.backfill(start, found[-1].logical_date), 20)) == found


@quick
@given(st.integers(0, 59), st.sampled_from(["*", "0", "1", "2", "23"]), zones, moments)
def test_the_shortcut_for_hourly_and_daily_crons_agrees_with_croniter(minute, hour, zone, start):
    short, long = (
        make_schedule(
            f"{minute} {hour} * {months} *",
            start.astimezone(ZoneInfo(zone)),
            None,
            True,
            version=replace(AIRFLOW_3, data_intervals=True),
        )
        for months in ("*", "1-12")
    )
    assert runs(short) == runs(long)
    assert short.manual_run(start) == long.manual_run(start)


def test_a_daily_schedule_loads_no_heavy_library():
    code = (
        "import sys, datetime, dagschool.schedules as s\n"
        "assert s.make_schedule('@daily', datetime.datetime(2026, 3, 1), None, True).next_run(None)\n"
        "assert not {'croniter', 'pendulum', 'dateutil', 'zoneinfo'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_date_that_never_comes_makes_no_run():
    assert runs(make_schedule("0 0 31 2 *", START, None, True)) == []


class Custom(Timetable):
    pass


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: make_schedule("61 * * * *", START, None, False), "not a valid cron"),
        (lambda: make_schedule(3600, START, None, False), "not a valid schedule"),
        (lambda: make_schedule(timedelta(0), START, None, False), "must be positive"),
        (lambda: make_schedule(Custom(), START, None, False), "Custom is a custom timetable"),
        (lambda: make_schedule("@continuous", START, None, False).next_run(None), "@continuous is not simulated"),
        (lambda: list(make_schedule("@once", START, None, False).backfill(START, START)), "periodic"),
        (lambda: CronTriggerTimetable("@daily", "Mars/Olympus"), "no time zone named 'Mars/Olympus'"),
        (lambda: CronDataIntervalTimetable("@daily"), "needs a time zone"),
    ],
)
def test_refusals_name_the_cause(make, words):
    with pytest.raises(Refusal, match=words):
        make()

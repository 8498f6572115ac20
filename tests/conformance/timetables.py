"""Random schedules, most of them near a clock change, and what Dagschool makes of them."""

from datetime import UTC, datetime, timedelta
from random import Random

from dagschool.simulation import load_for

# Each zone, and when its clocks change in 2026, in UTC. Havana changes at midnight, and Troll by two hours.
CHANGES = {
    "UTC": ["02-28T23:00", "12-31T23:00"],
    "Asia/Kathmandu": ["01-31T18:00"],
    "America/New_York": ["03-08T07:00", "11-01T06:00"],
    "Europe/London": ["03-29T01:00", "10-25T01:00"],
    "America/Havana": ["03-08T05:00", "11-01T05:00"],
    "Australia/Lord_Howe": ["04-04T15:00", "10-03T15:30"],
    "Antarctica/Troll": ["03-29T01:00", "10-25T01:00"],
}
FILE = """\
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo
import pendulum
from dateutil.relativedelta import relativedelta
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import *
with DAG("d", {}):
    EmptyOperator(task_id="work")
"""


def random_schedule(seed):
    """A DAG file, and the moments at which to look at it."""
    rng = Random(seed)
    zone = rng.choice(list(CHANGES))
    change = datetime.fromisoformat(f"2026-{rng.choice(CHANGES[zone])}").replace(tzinfo=UTC)
    cron, step = _cron(rng)

    def date(moment):
        form = rng.choice(["pendulum.datetime({}, tz={!r})", "datetime({}, tzinfo=ZoneInfo({!r}))"])
        return form.format(str(moment.timetuple()[:5])[1:-1], zone)

    start = change - step * rng.randint(0, 12)
    delta = rng.choice(
        [f"timedelta(seconds={step.total_seconds() * 3})", "relativedelta(months=1)", "relativedelta(days=1)"]
    )
    options = rng.choice(
        ["", ", interval=timedelta(hours=5)", ", run_immediately=True", ", run_immediately=timedelta(hours=1)"]
    )
    events = ", ".join(f"pendulum.parse('{start + step * rng.randint(0, 20)}')" for _ in range(4))
    schedule = rng.choice([
        *[repr(cron), f"CronDataIntervalTimetable({cron!r}, {zone!r})"] * 4,
        *[f"CronTriggerTimetable({cron!r}, timezone={zone!r}{options})"] * 2,
        f"MultipleCronTriggerTimetable({cron!r}, {_cron(rng)[0]!r}, timezone={zone!r}{options})",
        f"EventsTimetable([{events}], restrict_to_events={rng.random() < 0.5})",
        delta, f"DeltaDataIntervalTimetable({delta})", f"DeltaTriggerTimetable({delta}, interval=timedelta(hours=2))",
        "'@once'",
    ])  # fmt: skip
    arguments = [f"schedule={schedule}"]
    if rng.random() < 0.85:
        arguments += [f"start_date={date(start)}", f"catchup={rng.random() < 0.4}"]
    if rng.random() < 0.2:
        arguments.append(f"end_date={date(start + step * rng.randint(2, 20))}")
    moments = [change - step * rng.randint(0, 6)]
    for _ in range(7):
        moments.append(moments[-1] + step * rng.randint(0, 4) + timedelta(seconds=rng.choice([0, 0, 0, 61])))
    return {"source": FILE.format(", ".join(arguments)), "moments": [moment.isoformat() for moment in moments]}


def _cron(rng):
    """An expression, and a step of time that suits it."""
    minute = rng.choice(["0", "0", "15", "30", "45", "0,30", "*/20"])
    hour = rng.choice(["*", "*", "*", "0", "1", "2", "3", "0-3", "*/2", "1,23", "0-23"])
    days = rng.choice(["* * *"] * 6 + ["* * 0", "* * SAT,SUN", "1,8,25 * 1", "L * *"])
    minutes = 15 if hour in ("*", "0-23") else rng.choice([30, 360]) if days == "* * *" else 1440
    return f"{minute} {hour} {days}", timedelta(minutes=minutes)


def simulated_schedule(source, moments):
    """The same questions as in recorder/timetables.py."""
    schedule, moments = load_for(source, {}).pick().schedule, [datetime.fromisoformat(moment) for moment in moments]
    runs, last = [], None
    for moment in moments:
        if not (last := schedule.next_run(last, moment)):
            break
        runs.append(last)
    backfill = schedule.backfill(*moments[:2]) if schedule.timetable.periodic else []
    return {
        name: [[run.data_interval_start.isoformat(), run.data_interval_end.isoformat()] for run in found]
        for name, found in {
            "scheduled": runs,
            "manual": map(schedule.manual_run, moments),
            "backfill": backfill,
        }.items()
    }

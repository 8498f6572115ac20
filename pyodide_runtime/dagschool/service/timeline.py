"""Data intervals against the wall clock, for a schedule's settings or for the runs of a scenario."""

import re
from dataclasses import replace
from datetime import datetime, timedelta, tzinfo
from itertools import islice
from typing import TYPE_CHECKING

from dagschool.errors import Refusal
from dagschool.protocol.dags import DagView, RunView
from dagschool.protocol.timeline import DagTimelineRequest, ScheduleSettings, TimelineView
from dagschool.schedules import Schedule, make_schedule
from dagschool.schedules.dates import in_utc, zone_named
from dagschool.service import Json
from dagschool.service.timeline_chart import MAX_RUNS, Row, chart
from dagschool.versions import AIRFLOW_3

if TYPE_CHECKING:
    from dagschool.simulation import Simulation

SETTINGS: Json = {
    "schedule": "@daily",
    "timezone": "UTC",
    "timetable": "trigger",
    "catchup": False,
    "start_date": "2026-03-01",
    "unpaused": "",
    "runs": 4,
}
AIRFLOW_3_WITH_INTERVALS = replace(AIRFLOW_3, data_intervals=True)
YEARS = range(1970, 2200)
DELTA = re.compile(r"timedelta\(((?:(?:weeks|days|hours|minutes|seconds)=\d{1,4},?)+)\)")
# Tries that start within this of the last one's end are drawn as one stretch of work.
PAUSE = timedelta(hours=1)


def answer(request: DagTimelineRequest | ScheduleSettings) -> TimelineView:
    settings: Json = {**SETTINGS, **{key: value for key, value in request.items() if value is not None}}
    if "source" not in settings:
        return _of_settings(settings, _zone(settings["timezone"]))
    from dagschool.simulation import simulate

    return of_simulation(simulate(settings["source"], settings.get("scenario")), settings["timezone"])


def of_simulation(simulation: "Simulation", timezone: str = SETTINGS["timezone"]) -> TimelineView:
    from dagschool.simulation.view import dag_view

    return chart(rows_of(simulation, dag_view(simulation.deployment, simulation.dag_id)), {}, _zone(timezone))


def rows_of(simulation: "Simulation", view: DagView) -> list[Row]:
    return [
        Row(simulation.dates(run), _work_starts(each), each["run_type"], each["run_state"])
        for run, each in zip(simulation.runs, view["runs"], strict=True)
    ]


def _work_starts(run: RunView) -> list[datetime]:
    """When a run began to work, and again each time that it resumed, as after a clear."""
    spans = [(each["started_at"], each["ended_at"]) for each in run["tries"]]
    if not spans and run["started_at"]:
        spans = [(run["started_at"], run["started_at"])]
    starts: list[datetime] = []
    idle_from = None
    for start, end in sorted(tuple(map(datetime.fromisoformat, span)) for span in spans):
        if idle_from is None or start - idle_from > PAUSE:
            starts.append(start)
        idle_from = max(end, idle_from or end)
    return starts


def _of_settings(settings: Json, zone: tzinfo) -> TimelineView:
    if not 1 <= settings["runs"] <= MAX_RUNS:
        raise Refusal(f"runs is a whole number from 1 to {MAX_RUNS}, not {settings['runs']!r}.")

    period = _period(str(settings["schedule"]).strip())
    start = local_time(settings["start_date"], zone, "start date")
    unpaused = local_time(settings["unpaused"], zone, "time to switch on") if settings["unpaused"] else start
    schedule = make_schedule(
        period,
        start,
        None,
        settings["catchup"],
        AIRFLOW_3_WITH_INTERVALS if settings["timetable"] == "interval" else AIRFLOW_3,
    )
    landmarks = {"start_date": in_utc(start)} | ({"unpaused": in_utc(unpaused)} if unpaused != start else {})
    rows = _scheduled(schedule, in_utc(unpaused), settings["runs"])
    return chart(rows, landmarks, zone, _code(period, start, settings))


def _scheduled(schedule: Schedule, unpaused: datetime, count: int) -> list[Row]:
    """The runs that are overdue when the DAG is unpaused, then `count` more."""
    rows: list[Row] = []
    for dates in islice(schedule.runs_from(unpaused), MAX_RUNS + 1):
        rows.append(Row(dates, [max(unpaused, dates.run_after)]))
        if not (count := count - (dates.run_after >= unpaused)):
            break
    return rows


def _zone(name: str) -> tzinfo:
    name = str(name).strip()
    try:
        return zone_named(name)
    except Refusal:
        from zoneinfo import available_timezones

        return zone_named({known.lower(): known for known in available_timezones()}.get(name.lower(), name))


def _period(text: str) -> str | timedelta:
    if not text.lower().startswith("timedelta"):
        return text.strip("'\"")
    if not (match := DELTA.fullmatch(text.lower().replace(" ", ""))):
        raise Refusal(f"Write a timedelta as `timedelta(days=1)` or `timedelta(hours=1, minutes=30)`, not {text!r}.")
    return timedelta(**{unit: int(number) for unit, number in re.findall(r"(\w+)=(\d+)", match[1])})


def local_time(text: object, zone: tzinfo, meaning: str) -> datetime:
    try:
        moment = datetime.fromisoformat(str(text).strip())
    except ValueError:
        raise Refusal(f"Write the {meaning} as 2026-03-01 or 2026-03-01 06:00, not {text!r}.") from None
    if moment.year not in YEARS:
        raise Refusal(f"The {meaning} must lie between {YEARS[0]} and {YEARS[-1]}.")
    if moment.tzinfo is None:
        # As pendulum reads it: a time that the clock shows twice is the second, and one that it skips moves forward.
        moment = max(in_utc(moment.replace(tzinfo=zone, fold=fold)) for fold in (0, 1))
    return moment.astimezone(zone)


def _code(period: str | timedelta, start: datetime, settings: Json) -> str:
    """The arguments that give this picture in a DAG file."""
    intervals = settings["timetable"] == "interval"
    if isinstance(period, timedelta):
        delta = str(settings["schedule"]).strip().lower()
        schedule = f"DeltaDataIntervalTimetable({delta})" if intervals else delta
    elif intervals and period not in ("@once", "@continuous"):
        schedule = f'CronDataIntervalTimetable("{period}", timezone="{start.tzinfo}")'
    else:
        schedule = f'"{period}"'
    parts = ", ".join(map(str, start.timetuple()[: 6 if start.second else 5 if start.hour or start.minute else 3]))
    return (
        f"schedule={schedule},\n"
        f'start_date=pendulum.datetime({parts}, tz="{start.tzinfo}"),\n'
        f"catchup={settings['catchup']},"
    )

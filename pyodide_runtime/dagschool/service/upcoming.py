"""The dates that a DAG's next runs cover, if it is unpaused at a given time."""

from datetime import datetime, tzinfo

from dagschool.protocol.playground import UpcomingReply, UpcomingRequest
from dagschool.schedules import RunDates, Schedule
from dagschool.service.playground import load_request, zone_of
from dagschool.service.projects import limits_of
from dagschool.service.timeline_chart import Row, chart
from dagschool.simulation.scenario import instant
from dagschool.simulation.scheduled_runs import MOVING_START_DATE, start_date_moves_past

RUNS = 5
MAX_OVERDUE = 2_000


def answer(request: UpcomingRequest) -> UpcomingReply:
    with limits_of(request):
        bag, scenario = load_request(request)
        loaded, now = bag.pick(scenario.get("dag")), instant(request["now"])
        if loaded.file.reload and loaded.file.reads_clock:  # The file's clock is the pane's.
            loaded = loaded.file.reload(now).dags.get(loaded.dag_id, loaded)
        overdue, due = _runs(loaded.schedule, now)
        coming = [dates for dates in due if not start_date_moves_past(loaded, dates)]
    zone = zone_of(loaded)
    shown = overdue[:RUNS] if len(overdue) > MAX_OVERDUE else overdue[-1:] + coming
    rows = [Row(dates, [max(now, dates.run_after)]) for dates in shown]
    view = chart(rows, {"unpaused": now}, zone)
    never_starts = due and not (overdue or coming)
    return {
        "summary": MOVING_START_DATE if never_starts else _summary(loaded.schedule, overdue, coming, zone),
        "chart": view,
    }


def _runs(schedule: Schedule, now: datetime) -> tuple[list[RunDates], list[RunDates]]:
    overdue: list[RunDates] = []
    coming: list[RunDates] = []
    for dates in schedule.runs_from(now):
        (overdue if dates.run_after < now else coming).append(dates)
        if len(coming) == RUNS or len(overdue) > MAX_OVERDUE:
            break
    return overdue, coming


def _summary(schedule: Schedule, overdue: list[RunDates], coming: list[RunDates], zone: tzinfo) -> str:
    parts = [f"The schedule is `{schedule.summary}`, with `catchup={schedule.catchup}`."]
    if len(overdue) > MAX_OVERDUE:
        parts.append(f"More than {MAX_OVERDUE:,} runs are overdue. These are the first of them.")
    elif len(overdue) > 1:
        first = (overdue[0].logical_date or overdue[0].run_after).astimezone(zone)
        parts.append(f"{len(overdue):,} runs are overdue, back to {first:%Y-%m-%d %H:%M} ({zone}).")
        parts.append("The last of them is shown first.")
    elif overdue:
        parts.append("One run is overdue, and starts at once.")
    elif not coming:
        parts.append("It makes no timed runs from then on.")
    if any(dates.data_interval_start == dates.data_interval_end for dates in (overdue + coming)[:1]):
        parts.append("Each interval has zero width, so a query between its start and its end finds no rows.")
    return " ".join(parts)

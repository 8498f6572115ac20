"""The dates that a DAG's next runs cover, if it is unpaused at a given time."""

from datetime import datetime

from dagschool.protocol.playground import UpcomingReply, UpcomingRequest
from dagschool.schedules import RunDates, Schedule
from dagschool.service.limits import within_limits
from dagschool.service.playground import load_request
from dagschool.service.timeline_chart import Row, chart
from dagschool.simulation.scenario import instant

RUNS = 5
MAX_OVERDUE = 2_000


def answer(request: UpcomingRequest) -> UpcomingReply:
    with within_limits():
        bag, scenario = load_request(request)
    loaded, now = bag.pick(scenario.get("dag")), instant(request["now"])
    schedule = loaded.schedule
    overdue, coming = _runs(schedule, now)
    shown = overdue[:RUNS] if len(overdue) > MAX_OVERDUE else overdue[-1:] + coming
    rows = [Row(dates, [max(now, dates.run_after)]) for dates in shown]
    view = chart(rows, {"unpaused": now}, loaded.dag.zone)
    return {"summary": _summary(schedule, overdue, coming), "chart": view}


def _runs(schedule: Schedule, now: datetime) -> tuple[list[RunDates], list[RunDates]]:
    overdue: list[RunDates] = []
    coming: list[RunDates] = []
    dates = schedule.next_run(None, now)
    while dates and len(coming) < RUNS and len(overdue) <= MAX_OVERDUE:
        (overdue if dates.run_after < now else coming).append(dates)
        dates = schedule.next_run(dates, max(now, dates.run_after))
    return overdue, coming


def _summary(schedule: Schedule, overdue: list[RunDates], coming: list[RunDates]) -> str:
    parts = [f"The schedule is `{schedule.summary}`, with `catchup={schedule.catchup}`."]
    if len(overdue) > MAX_OVERDUE:
        parts.append(f"More than {MAX_OVERDUE:,} runs are overdue. These are the first of them.")
    elif len(overdue) > 1:
        parts.append(f"{len(overdue):,} runs are overdue, back to {overdue[0].logical_date:%Y-%m-%d}.")
        parts.append("The last of them is shown first.")
    elif overdue:
        parts.append("One run is overdue, and starts at once.")
    elif not coming:
        parts.append("It makes no timed runs from then on.")
    if any(dates.data_interval_start == dates.data_interval_end for dates in (overdue + coming)[:1]):
        parts.append("Each interval has zero width, so a query between its start and its end finds no rows.")
    return " ".join(parts)

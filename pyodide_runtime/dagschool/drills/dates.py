"""Name the interval."""

from collections.abc import Callable
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from dagschool.drills import source
from dagschool.drills.ideas import at_level
from dagschool.drills.pipeline import FIRST_DAY, with_weekday
from dagschool.drills.question import Question, Spec, paragraphs
from dagschool.drills.seeded_random import SeededRandom
from dagschool.drills.themes import THEMES
from dagschool.grading.dates import explain_dates
from dagschool.grading.outcome import play
from dagschool.grading.verdict import Json

_INTERVAL = ["data_interval_start", "data_interval_end"]
# What a drill draws from. Listed apart from `SITUATIONS`, so that a new situation changes no released drill.
_MIX = ("date-is-now", "old-interval", "clock-for-date", "no-catchup-no-run", "manual-same-data", "no-clock-changes")
# Each zone's changes of clock in 2026, and its offsets from UTC before and after.
_CLOCK_CHANGES = (
    ("Europe/London", date(2026, 3, 29), 0, 1),
    ("Europe/London", date(2026, 10, 25), 1, 0),
    ("Europe/Berlin", date(2026, 3, 29), 1, 2),
    ("Europe/Berlin", date(2026, 10, 25), 2, 1),
    ("America/New_York", date(2026, 3, 8), -5, -4),
    ("America/Chicago", date(2026, 11, 1), -5, -6),
    ("Australia/Sydney", date(2026, 4, 5), 11, 10),
)


class Situation(NamedTuple):
    schedule: str
    words: str  # `{due}` is when the first run is due
    steps: list[Json]
    ask: list[str]
    start: date = FIRST_DAY
    catchup: bool = False
    remark: str = ""  # what the idea itself does not explain


def generate(spec: Spec) -> Question:
    rng = spec.rng
    idea = spec.idea or rng.pick(at_level(list(_MIX), spec.level))
    day = FIRST_DAY + timedelta(days=rng.between(70, 250))
    now = datetime.combine(day, time(rng.between(7, 20), rng.pick((10, 20, 40, 50))))
    situation = SITUATIONS[idea](rng, spec.level, now)
    theme, start = rng.pick(THEMES), situation.start
    settings = [
        f"schedule={situation.schedule}",
        f"start_date=datetime({start.year}, {start.month}, {start.day})",
        f"catchup={situation.catchup}",
    ]
    body = f'    print("Loading {rng.pick(theme.sources)}", {", ".join(_INTERVAL)})'
    blocks = [["@task", "def load(data_interval_start=None, data_interval_end=None):", body], ["load()"]]
    code = source.dag_file(f"{theme.dag_id}_{spec.seed}", settings, blocks, [])
    scenario = {"steps": situation.steps}
    outcome = play(code, scenario)
    dates = outcome.dates(0)
    prompt = paragraphs(situation.words.format(due=_moment(dates.run_after)), "Give every time in UTC.")
    check = {"kind": "dates", "source": code, "scenario": scenario, "ask": situation.ask}
    reasons = [explain_dates(outcome.dates(run), UTC) for run in range(len(outcome.runs))]
    if len(reasons) > 1:
        reasons = [f"Run {number}. {reason}" for number, reason in enumerate(reasons, start=1)]
    return Question(idea, f"The dates of {theme.dag_id}", prompt, check, [*reasons, *filter(None, [situation.remark])])


def _moment(instant: datetime) -> str:
    return f"{instant:%H:%M} on {with_weekday(instant.date())}"


def _cron(rng: SeededRandom, level: int) -> str:
    hour, minute = rng.between(0, 6), rng.pick((0, 0, 15, 30))
    daily = f"{minute} {hour} * * *"
    crons = [daily, daily, f"{minute} * * * *"]
    if level > 1:
        crons += [f"0 */{rng.pick((4, 6, 8))} * * *", f"0 {hour} * * {rng.between(1, 5)}"]
    if level > 2:
        crons += [f"{minute} {hour} * * 1-5", f"0 {hour} {rng.pick((1, 5, 15))} * *", f"0 {hour},{hour + 15} * * *"]
    return rng.pick(crons)


def _interval_timetable(cron: str, zone: str = "UTC") -> str:
    return f'CronDataIntervalTimetable("{cron}", timezone="{zone}")'


def _unpause(now: datetime, until: datetime | None = None) -> Json:
    return {"at": now.isoformat(), "unpause_until": (until or now).isoformat()}


_ON_TIME = "A scheduled run of this Airflow 3 DAG starts on time, at {due} UTC. Which dates does it have?"


def _scheduled(rng: SeededRandom, level: int, now: datetime) -> Situation:
    return Situation(
        _interval_timetable(_cron(rng, level)),
        _ON_TIME,
        [_unpause(now)],
        [rng.pick(("ds", "logical_date")), *_INTERVAL],
    )


def _triggered(rng: SeededRandom, level: int, now: datetime) -> Situation:
    schedule = f'"{_cron(rng, level)}"'
    if level > 1 and rng.chance(0.3):
        words = f"At {_moment(now)} UTC you trigger this Airflow 3 DAG from the command line, with no logical date."
        steps: list[Json] = [{"at": now.isoformat(), "trigger": None}]
        return Situation(
            _interval_timetable(_cron(rng, 1)), f"{words} Which dates does the run have?", steps, ["ds", *_INTERVAL]
        )
    if level > 1 and rng.chance(0.4):
        lines = (f'"0 {rng.between(1, 6)} * * *"', 'timezone="UTC"', f"interval=timedelta(days={rng.between(1, 7)})")
        schedule = f"CronTriggerTimetable(\n        {', '.join(lines)}\n    )"
        remark = "With `interval=`, the logical date and the start of the data interval are that long before the run."
        return Situation(schedule, _ON_TIME, [_unpause(now)], ["ds", *_INTERVAL], remark=remark)
    return Situation(schedule, _ON_TIME, [_unpause(now)], ["ds", *_INTERVAL])


def _rerun(rng: SeededRandom, level: int, now: datetime) -> Situation:
    later = now + timedelta(days=rng.between(2, 30))
    steps = [_unpause(now), {"at": later.isoformat(), "clear": ["load"]}]
    words = (
        f"A scheduled run started on time, at {{due}} UTC, and loaded bad data. You clear it at {_moment(later)}, "
        "and it runs again at once. Which dates does its task see now?"
    )
    return Situation(_interval_timetable(_cron(rng, level)), words, steps, ["ds", *_INTERVAL])


def _unpaused(rng: SeededRandom, level: int, now: datetime) -> Situation:
    until = now + timedelta(days=rng.between(1, 3))
    cron = f"0 {rng.between(0, 6)} * * *"
    words = (
        f"This Airflow 3 DAG has never run. You unpause it at {_moment(now)} UTC. How many runs has it had by "
        f"{_moment(until)}, and what is the logical date of the first?"
    )
    return Situation(
        rng.pick((_interval_timetable(cron), f'"{cron}"')),
        words,
        [_unpause(now, until)],
        ["count", "logical_date"],
        start=now.date() - timedelta(days=rng.between(3, 6)),
        catchup=level > 2 and rng.chance(0.4),
        remark="With `catchup=True`, every run since `start_date` is made. The default is `catchup=False`.",
    )


def _manual(rng: SeededRandom, level: int, now: datetime) -> Situation:
    asked = datetime.combine(now.date() - timedelta(days=rng.between(2, 20)), time(rng.pick((0, 0, 9, 12))))
    words = (
        f"At {_moment(now)} UTC you trigger this DAG through the REST API, with the logical date "
        f"{asked:%Y-%m-%d %H:%M}. Which dates does the run have?"
    )
    steps: list[Json] = [{"at": now.isoformat(), "trigger": asked.isoformat()}]
    return Situation(_interval_timetable(f"0 {rng.pick((0, 0, 2, 6))} * * *"), words, steps, ["ds", *_INTERVAL])


def _clock_change(rng: SeededRandom, level: int, now: datetime) -> Situation:
    zone, day, before, after = rng.pick(_CLOCK_CHANGES)
    hour, due_on = rng.between(4, 9), day + timedelta(days=rng.pick((0, 0, 0, 1)))
    words = (
        f"Early on {with_weekday(day)}, the clocks of {zone} go from UTC{before:+} to UTC{after:+}. Which "
        f"data interval does the run have that starts at {hour:02}:00 local time on {with_weekday(due_on)}?"
    )
    just_after = datetime.combine(due_on, time(hour, 30)) - timedelta(hours=after)
    return Situation(_interval_timetable(f"0 {hour} * * *", zone), words, [_unpause(just_after)], _INTERVAL)


# By the idea that each is about.
SITUATIONS: dict[str, Callable[[SeededRandom, int, datetime], Situation]] = {
    "date-is-now": _scheduled,
    "old-interval": _triggered,
    "clock-for-date": _rerun,
    "no-catchup-no-run": _unpaused,
    "manual-same-data": _manual,
    "no-clock-changes": _clock_change,
}

"""Predictions of a run's dates, and of how many runs there are."""

from datetime import UTC, datetime, tzinfo
from typing import Any, NamedTuple

from dagschool.errors import Refusal
from dagschool.grading import wording
from dagschool.grading.date_beliefs import belief_about_count, belief_about_date
from dagschool.grading.expectations import DATE_FIELDS
from dagschool.grading.keys import COMMON, require_keys
from dagschool.grading.outcome import Outcome, play
from dagschool.grading.prediction import Mark, require_one_answer, verdict_on
from dagschool.grading.verdict import Json, Verdict
from dagschool.schedules.dates import RunDates, zone_named

ASKABLE = ("count", "ds", *DATE_FIELDS)
EXAMPLES = {"count": "a number", "ds": "YYYY-MM-DD, or none"}


class Blank(NamedTuple):
    field: str
    run: int = 1
    """Counts from 1."""
    among_several: bool = False

    @property
    def key(self) -> str:
        return f"{self.run}.{self.field}" if self.among_several else self.field

    @property
    def example(self) -> str:
        return EXAMPLES.get(self.field, "YYYY-MM-DD HH:MM, or none")

    @property
    def subject(self) -> str:
        if self.field == "count":
            return "The number of runs"
        return f"`{self.field}` of run {self.run}" if self.among_several else f"`{self.field}`"


def validate(check: Json) -> None:
    require_keys(check, "check.yaml", required=["ask"], optional=[*COMMON, "scenario", "runs", "timezone"])
    if not check["ask"] or not {*check["ask"]} <= {*ASKABLE}:
        raise Refusal(f"Under `ask`, list some of {', '.join(ASKABLE)}.")
    require_one_answer(check, _answer_in)


def question(check: Json) -> Json:
    zone = f" ({check.get('timezone', 'UTC')})"
    blanks = [
        {
            "key": blank.key,
            "label": blank.subject + (zone if blank.field in DATE_FIELDS else ""),
            "example": blank.example,
        }
        for blank in _blanks(check)
    ]
    return {"source": check["source"], "blanks": blanks}


def solution(check: Json) -> Json:
    return _answer_in(check, play(check["source"], check.get("scenario", {})))


def grade(check: Json, answer: Any) -> Verdict:
    outcome = play(check["source"], check.get("scenario", {}))
    actual, zone = _answer_in(check, outcome), _zone(check)
    blanks = {blank.key: blank for blank in _blanks(check)}
    require_keys(answer, "the answer", optional=blanks)
    given = {key: _read(blank, answer.get(key, ""), zone) for key, blank in blanks.items()}
    marks = [Mark(key, _show(blank, given[key], zone), actual[key]) for key, blank in blanks.items()]

    def explain(mark: Mark) -> tuple[str, str | None]:
        blank, value = blanks[mark.key], given[mark.key]
        message = f"{blank.subject} is {mark.actual}, not {mark.given}."
        if isinstance(value, int):
            return message, belief_about_count(outcome, value)
        message += f" {explain_dates(outcome.dates(blank.run - 1), zone)}"
        return message, belief_about_date(check, outcome, blank.run - 1, blank.field, value)

    run = next((blanks[mark.key].run - 1 for mark in marks if not mark.right), 0)
    return verdict_on(marks, {"dag": outcome.view, "run": run, "tasks": []}, explain)


def explain_dates(dates: RunDates, zone: tzinfo) -> str:
    instants = dates.data_interval_start, dates.data_interval_end, dates.run_after
    start, end, due = (wording.moment(each and each.astimezone(zone)) for each in instants)
    if dates.logical_date is None:
        return "The run has no logical date, and so no interval."
    if dates.data_interval_start == dates.data_interval_end:
        return f"The run's interval is the single instant {start}, and it is due at {due}."
    return f"The run's data interval is from {start} up to {end}, and it is due at {due}."


def _blanks(check: Json) -> list[Blank]:
    runs = check.get("runs", [1])
    dates = [Blank(field, run, len(runs) > 1) for run in runs for field in check["ask"] if field != "count"]
    return [Blank("count"), *dates] if "count" in check["ask"] else dates


def _zone(check: Json) -> tzinfo:
    return zone_named(check.get("timezone", "UTC"))


def _answer_in(check: Json, outcome: Outcome) -> Json:
    answer = {}
    for blank in _blanks(check):
        if blank.field == "count":
            answer[blank.key] = str(len(outcome.runs))
        elif 1 <= blank.run <= len(outcome.runs):
            instant = getattr(outcome.dates(blank.run - 1), "logical_date" if blank.field == "ds" else blank.field)
            answer[blank.key] = _show(blank, instant, _zone(check))
        else:
            raise Refusal(f"`runs` asks for run {blank.run}, but the scenario makes {len(outcome.runs)}. Add steps.")
    return answer


def _show(blank: Blank, value: datetime | int | None, zone: tzinfo) -> str:
    if isinstance(value, int):
        return str(value)
    if value and blank.field == "ds":
        return value.astimezone(UTC).date().isoformat()
    return wording.moment(value and value.astimezone(zone))


def _read(blank: Blank, typed: object, zone: tzinfo) -> datetime | int | None:
    """A date alone means midnight."""
    text = " ".join(str(typed).upper().split()).removesuffix("UTC").strip()
    if not text:
        raise Refusal(f"{blank.subject} is still blank.")
    try:
        if blank.field == "count":
            return 0 if text == "NONE" else int(text)
        if text in ("NONE", "NULL"):
            return None
        day, _, clock = text.replace("T", " ").partition(" ")
        instant = datetime.fromisoformat(f"{day} {clock.zfill(5)}" if clock.count(":") == 1 else text)
        if instant.tzinfo is None:
            in_utc = blank.field == "ds" or str(typed).upper().rstrip().endswith("UTC")
            instant = instant.replace(tzinfo=UTC if in_utc else zone)
        return instant.astimezone(zone)
    except (ValueError, OverflowError):
        raise Refusal(f"{blank.subject} cannot be read from {wording.value(typed)}. Write {blank.example}.") from None

"""Reads a `plan` block: what happens when, checked against the clock and the lessons."""

import re
from dataclasses import dataclass, field
from textwrap import dedent
from typing import Any, NamedTuple

from dagschool.errors import Refusal
from dagschool.grading.keys import require_keys
from dagschool_tools.pages.blocks import LESSONS, Block
from dagschool_tools.pages.course import Lesson, Source, lessons
from dagschool_tools.pages.headings import Heading, headings

PLANS = LESSONS.parent / "docs" / "workshops"

_NOTE = re.compile(r"^!!! instructor.*\n((?:(?: {4}.*)?\n)+)", re.MULTILINE)
_CLOCK = re.compile(r"([01]?\d|2[0-3]):([0-5]\d)")


class Note(NamedTuple):
    heading: Heading | None
    """Of the section that it stands in. None before the first."""
    text: str


@dataclass(frozen=True)
class Slot:
    title: str
    start: int
    """In minutes, as are `teach` and `practice`."""
    teach: int
    practice: int = 0
    do: str = ""
    lesson: Lesson | None = None
    stop_at: Heading | None = None
    """The first heading that is left out."""
    together: list[str] = field(default_factory=list)
    alone: list[str] = field(default_factory=list)

    @property
    def end(self) -> int:
        return self.start + self.teach + self.practice

    @property
    def text(self) -> str:
        """As much of the lesson as is taught."""
        return self.lesson.text[: self.stop_at.start if self.stop_at else None] if self.lesson else ""

    @property
    def notes(self) -> list[Note]:
        return [
            Note([None, *headings(self.text[: note.start()])][-1], dedent(note[1]).strip())
            for note in _NOTE.finditer(self.text)
        ]

    @property
    def exercises(self) -> list[str]:
        """In the lesson's order."""
        return [each for each in self.lesson.exercises if each in self.together + self.alone] if self.lesson else []


def read_agenda(block: Block) -> list[Slot]:
    require_keys(block.options, "a plan", required=["minutes", "agenda"], optional=["starts"])
    if not (clock := _CLOCK.fullmatch(str(block.options.get("starts", "0:00")))):
        raise Refusal('Give `starts` as a time in quotes, such as "09:30".')
    opening = now = int(clock[1]) * 60 + int(clock[2])
    course = {lesson.id: lesson for lesson in lessons()}
    slots = []
    for entry in block.options["agenda"]:
        slots.append(
            _lesson(entry, now, course) if isinstance(entry, dict) and "lesson" in entry else _other(entry, now)
        )
        now = slots[-1].end
    if now - opening != block.options["minutes"]:
        raise Refusal(f"The agenda adds up to {now - opening} minutes, not {block.options['minutes']}.")
    return slots


def agenda_of(name: str) -> list[Slot]:
    """The agenda of `docs/workshops/<name>/index.md`."""
    pages = {path.parent.name: Source(path) for path in sorted(PLANS.glob("*/index.md"))}
    if name not in pages or not (plans := pages[name].document.of_kind("plan")):
        raise Refusal(f"There is no plan named {name!r}. Choose from {', '.join(pages)}.")
    return read_agenda(plans[0])


def _other(entry: Any, start: int) -> Slot:
    require_keys(entry, "an item of the agenda", required=["title", "minutes"], optional=["do"])
    return Slot(str(entry["title"]), start, _minutes(entry, "minutes"), do=entry.get("do", ""))


def _heading(lesson: Lesson, name: str) -> Heading:
    known = headings(lesson.text)
    if found := next((each for each in known if each.is_called(name)), None):
        return found
    raise Refusal(f"{lesson.id} has no heading {name!r}. Choose from {', '.join(each.text for each in known)}.")


def _lesson(entry: Any, start: int, course: dict[str, Lesson]) -> Slot:
    optional = ["practice", "together", "alone", "stop_at", "do"]
    require_keys(entry, "a lesson of the agenda", required=["lesson", "teach"], optional=optional)
    if (lesson := course.get(entry["lesson"])) is None:
        raise Refusal(f"There is no lesson {entry['lesson']!r}. Choose from {', '.join(course)}.")
    given = {key: entry[key] for key in ("together", "alone", "do") if key in entry}
    if entry.get("stop_at"):
        given["stop_at"] = _heading(lesson, str(entry["stop_at"]))
    slot = Slot(lesson.title, start, _minutes(entry, "teach"), _minutes(entry, "practice"), lesson=lesson, **given)
    taught = [each.argument for each in lesson.document.of_kind("exercise") if each.line <= slot.text.count("\n")]
    if strays := [each for each in slot.together + slot.alone if each not in taught]:
        raise Refusal(f"{strays[0]} is not in what is taught of {lesson.id}. Choose from {', '.join(taught)}.")
    if bool(slot.alone) != bool(slot.practice):
        raise Refusal(f"Give {lesson.id} both `alone` and its minutes of `practice`, or neither.")
    return slot


def _minutes(entry: Any, key: str) -> int:
    if type(minutes := entry.get(key, 0)) is not int or minutes < 0:
        raise Refusal(f"Give `{key}` as a whole number of minutes, not {minutes!r}.")
    return minutes

"""The `plan` block: a timetable for anyone, and for the instructor each lesson's notes and the mistakes to expect."""

from html import escape
from pathlib import PurePosixPath

from dagschool.catalogue import load_exercise
from dagschool.grading.markup import as_html
from dagschool_tools.pages.blocks import Block
from dagschool_tools.pages.extension import Page
from dagschool_tools.workshops.agenda import Note, Slot, read_agenda
from dagschool_tools.workshops.key import wrong_answers
from dagschool_tools.workshops.markup import bullets, for_instructors, inline, numbered, prose, table, toolbar

MAX_WRONG_ANSWERS = 3  # The key has them all.
ABOUT_NOTES = "<p>The notes are the lessons' own. Where one allows a different time, go by the timetable.</p>"


def render(block: Block, page: Page) -> str:
    slots = read_agenda(block)
    rows = [[_clock(slot.start), str(slot.end - slot.start), _summary(slot, page)] for slot in slots]
    timetable = table(["Time", "Minutes", "What"], [*rows, [_clock(slots[-1].end), "", "End"]])
    numbers = numbered(slots)
    details = ABOUT_NOTES + "".join(_details(slot, numbers, page) for slot in slots if slot.lesson)
    return f'<div><div class="ds-timetable">{timetable}</div>{toolbar(switch=True)}{for_instructors(details)}</div>'


def _clock(minutes: int) -> str:
    return f"{minutes // 60}:{minutes % 60:02}"


def _address(slot: Slot, page: Page) -> str:
    assert slot.lesson
    depth = len(PurePosixPath(page.path.removesuffix(".md").removesuffix("index")).parts)
    return f"{'../' * depth}lessons/{slot.lesson.id}/"


def _summary(slot: Slot, page: Page) -> str:
    if not slot.lesson:
        return f"<strong>{escape(slot.title)}</strong><br>{inline(slot.do, page)}"
    extent = f", stopping at “{as_html(slot.stop_at.text)}”" if slot.stop_at else ""
    alone = f", then {slot.practice} on their own" if slot.practice else ""
    link = f'<a href="{_address(slot, page)}">{escape(slot.title)}</a>'
    return f"{link}{extent}<br>{slot.teach} minutes together{alone}. {inline(slot.do, page)}"


def _details(slot: Slot, numbers: dict[str, int], page: Page) -> str:
    address = _address(slot, page)
    html = [
        f"<h2>{_clock(slot.start)} {escape(slot.title)}</h2>",
        f'<p class="ds-screen-only"><a href="{address}?present">Present this lesson</a></p>',
        *(_note(note, address, page) for note in slot.notes),
    ]
    practice = f"On their own, from {_clock(slot.start + slot.teach)}"
    for heading, ids in (("Vote or solve together", slot.together), (practice, slot.alone)):
        if exercises := "".join(_exercise(each, numbers, address) for each in ids):
            html.append(f'<div class="ds-question"><h3>{heading}</h3>{exercises}</div>')
    return "".join(html)


def _note(note: Note, address: str, page: Page) -> str:
    anchor = f"#{note.heading.anchor}" if note.heading else ""
    link = f'<a href="{address}?present{anchor}">{as_html(note.heading.text if note.heading else "To begin")}</a>'
    return f'<div class="admonition instructor"><p class="admonition-title">{link}</p>{prose(note.text, page)}</div>'


def _exercise(exercise_id: str, numbers: dict[str, int], address: str) -> str:
    exercise = load_exercise(exercise_id)
    link = f'<a href="{address}?present#exercise-{exercise.id}">{as_html(exercise.title)}</a>'
    expected = bullets(wrong_answers(exercise)[:MAX_WRONG_ANSWERS])
    return f"<p><strong>{numbers[exercise.id]}. {link}</strong><br>Wrong answers to expect:</p>{expected}"

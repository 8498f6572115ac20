"""A room as CSV, for a spreadsheet: one row for each exercise that each learner has tried."""

import csv
import io
import re
from functools import cache

from dagschool.protocol.workshop import CourseExercise
from dagschool.workshop.report import Work
from dagschool.workshop.tally import Room, describe

COLUMNS = ("Learner", "Lesson", "Exercise", "Exercise id", "Standing", "Checks", "Hints", "Beliefs")
BYTE_ORDER_MARK = "\ufeff"  # Without it, Excel does not read the file as UTF-8.

# What a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_PLAIN_TEXT = re.compile(
    r"[\W\d]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\W]*\d[\W\d]*$", re.IGNORECASE
)


def as_csv(room: Room, course: dict[str, CourseExercise]) -> str:
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(COLUMNS)
    place = {exercise_id: index for index, exercise_id in enumerate(course)}

    @cache
    def exercise_cells(exercise_id: str) -> list[str]:
        about = describe(exercise_id, course)
        return [_as_text(text) for text in (about["lesson"], about["title"], about["id"])]

    for learner in room.learners:
        name, exercises = _as_text(learner.label), learner.report.exercises
        if not exercises:
            writer.writerow([name, "", "", "", "Nothing tried", 0, 0, ""])
        for exercise_id in sorted(exercises, key=lambda each: place.get(each, len(place))):
            work = exercises[exercise_id]
            beliefs = _as_text(" ".join(sorted(work.beliefs)))
            writer.writerow([name, *exercise_cells(exercise_id), _status(work), work.attempts, work.hints, beliefs])
    return BYTE_ORDER_MARK + file.getvalue()


def _status(work: Work) -> str:
    return ("Solved" if work.solved else "Stuck") + (" after seeing the solution" if work.solution_seen else "")


def _as_text(text: str) -> str:
    return f"'{text}" if _NOT_PLAIN_TEXT.match(text) else text

"""Estimates how long lessons take, for `:time[PART-OR-LESSON ...]` in a page. The home page states these rates."""

import re
from functools import cache

from dagschool.catalogue import load_exercise
from dagschool.errors import Refusal
from dagschool_tools.pages.course import Lesson, lessons

WORDS_A_MINUTE = 150
MINUTES_A_BLOCK = 1  # To run a cell or to play a figure.
MINUTES_AN_EXERCISE = 3
MINUTES_A_LINE = 0.5  # For each line of the solution that the learner has to write.

_MARK = re.compile(r"(?<!`):(time|reading)\[([^\]]*)\]")
_NOT_READ = re.compile(
    r"^ *```.*?^ *```$|^!!! instructor\n(?: {4}[^\n]*\n|\n)+|\A---.*?^---$", re.DOTALL | re.MULTILINE
)


def with_times(markdown: str) -> str:
    """`:time` counts every exercise, and `:reading` none."""
    return _MARK.sub(lambda mark: in_words(minutes_for(mark[2].split(), exercises=mark[1] == "time")), markdown)


def minutes_for(names: list[str], exercises: bool) -> float:
    """Each name is a part's folder or a lesson's id."""
    course = lessons()
    by_name = {name: [each for each in course if name in (each.id, each.path.parent.name)] for name in names}
    if unknown := [name for name, found in by_name.items() if not found]:
        raise Refusal(f"Cannot estimate a time for {unknown[0]!r}, which is no part and no lesson.")
    chosen = [lesson for found in by_name.values() for lesson in found]
    solving = sum(exercise_minutes(each) for lesson in chosen for each in lesson.exercises) if exercises else 0
    return sum(map(_reading_minutes, chosen)) + solving


def _reading_minutes(lesson: Lesson) -> float:
    words = len(_NOT_READ.sub("", lesson.text).split())
    return words / WORDS_A_MINUTE + (len(lesson.document.blocks) - len(lesson.exercises)) * MINUTES_A_BLOCK


@cache
def exercise_minutes(exercise_id: str) -> float:
    exercise = load_exercise(exercise_id)
    if not isinstance(exercise.solution, str):
        return MINUTES_AN_EXERCISE
    given = {"", *map(str.strip, exercise.check["starter"].splitlines())}
    return MINUTES_AN_EXERCISE + MINUTES_A_LINE * sum(
        line.strip() not in given for line in exercise.solution.splitlines()
    )


def in_words(minutes: float) -> str:
    """No more exact than an estimate can be."""
    return f"{round(minutes / 60)} hours" if minutes >= 100 else f"{5 * round(minutes / 5)} minutes"

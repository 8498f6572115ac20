"""Verifies the whole course, or the exercises and lessons that an author names."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from dagschool.catalogue import exercise_ids
from dagschool.errors import Refusal
from dagschool_tools.course.verify import Findings, page_faults, verify_exercise
from dagschool_tools.pages.course import Lesson, Source, lessons


@dataclass
class CourseFindings:
    exercises: dict[str, Findings] = field(default_factory=dict)
    lessons: int = 0
    faults: list[tuple[str, str]] = field(default_factory=list)
    """Each with the place where it is."""

    @property
    def kinds(self) -> Counter[str]:
        return Counter(found.kind for found in self.exercises.values() if found.kind)

    @property
    def beliefs(self) -> set[str]:
        """Those that some known wrong answer is told of."""
        return {belief for found in self.exercises.values() for belief in found.beliefs}


def verify_course(root: Path, names: list[str], mutants: bool) -> CourseFindings:
    """A name is an exercise, or a lesson or a part with the exercises in it. No names means everything."""
    if not (root / "lessons").is_dir():
        raise Refusal(f"There is no folder of lessons in {root}. Give the root of a checkout with --root.")
    all_lessons, all_ids = lessons(root / "lessons"), exercise_ids(root / "exercises")
    embedded = {lesson.id: _embedded(lesson) for lesson in all_lessons}
    chosen, ids = _choose(names, all_lessons, all_ids) if names else (all_lessons, all_ids)
    ids = list(dict.fromkeys([*ids, *(each for lesson in chosen for each in embedded[lesson.id] if each in all_ids)]))
    others = [] if names else [Source(path) for path in sorted(root.glob("docs/**/*.md"))]

    result = CourseFindings(lessons=len(chosen))
    for exercise_id in ids:
        result.exercises[exercise_id] = found = verify_exercise(exercise_id, root / "exercises", mutants)
        if not found.retired and not any(exercise_id in inside for inside in embedded.values()):
            found.faults.append(f"It is in no lesson. Add the line `::: exercise {exercise_id}` to one.")
        result.faults += [(f"exercises/{exercise_id}", fault) for fault in found.faults]
    for page in [*chosen, *others]:
        place = page.path.relative_to(root).as_posix()
        try:
            result.faults += [(f"{place}:{line}", fault) for line, fault in page_faults(page, all_ids)]
        except Refusal as refusal:
            result.faults.append((place, str(refusal)))
    return result


def _embedded(lesson: Lesson) -> list[str]:
    try:
        return lesson.exercises
    except Refusal:
        return []  # That is the lesson's own fault, and must not stop the authors of other lessons.


def _choose(names: list[str], all_lessons: list[Lesson], all_ids: list[str]) -> tuple[list[Lesson], list[str]]:
    chosen: dict[str, Lesson] = {}
    ids = []
    for name in names:
        path = Path(name)
        matches = {each.id: each for each in all_lessons if path.stem in (each.path.stem, each.path.parent.name)}
        if path.name in all_ids and "lessons" not in path.parts:
            ids.append(path.name)
        elif not matches:
            raise Refusal(f"{name!r} is no exercise, lesson or part. Give the name of its folder or file.")
        else:
            chosen |= matches
    return list(chosen.values()), ids

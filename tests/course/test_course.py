"""The real course: each exercise, with its mutants, and each lesson."""

import pytest

from dagschool.grading.beliefs import BELIEFS
from dagschool_tools.course.exercises import EXERCISES, exercise_ids
from dagschool_tools.course.verify import page_faults, verify_exercise
from dagschool_tools.pages.course import lessons


@pytest.mark.parametrize("exercise_id", exercise_ids())
def test_the_exercise_is_sound_and_rejects_its_mutants(exercise_id):
    faults = verify_exercise(exercise_id, EXERCISES, mutants=True).faults
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.id)
def test_the_lesson_draws_and_its_cells_run(lesson):
    assert list(page_faults(lesson, exercise_ids())) == []


def test_each_exercise_is_in_a_lesson():
    assert {each for lesson in lessons() for each in lesson.exercises} == set(exercise_ids())


def test_the_guide_lists_each_belief():
    guide = (EXERCISES.parent / "docs/manual/writing-exercises.md").read_text()
    assert [name for name, each in BELIEFS.items() if f"| `{name}` | {each.belief[:-1]}" not in guide] == []

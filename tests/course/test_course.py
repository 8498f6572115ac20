"""The real course: each exercise, with its mutants, and each lesson."""

import ast

import pytest

from dagschool.catalogue import EXERCISES, exercise_ids, load_exercise
from dagschool.grading import grade
from dagschool.grading.beliefs import BELIEFS
from dagschool_tools.course.verify import page_faults, verify_exercise
from dagschool_tools.pages.course import lessons

CAPSTONE = [each for each in exercise_ids() if each.startswith("capstone-")]  # hundreds of mutants between them


@pytest.mark.parametrize(
    ("exercise_id", "mutants"),
    [
        *((each, each not in CAPSTONE) for each in exercise_ids()),
        *(pytest.param(each, True, marks=pytest.mark.slow) for each in CAPSTONE),
    ],
)
def test_the_exercise_is_sound_and_rejects_its_mutants(exercise_id, mutants):
    faults = verify_exercise(exercise_id, EXERCISES, mutants=mutants).faults
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.id)
def test_the_lesson_draws_and_its_cells_run(lesson):
    assert list(page_faults(lesson, exercise_ids())) == []


def test_each_exercise_is_in_a_lesson_unless_it_was_replaced():
    current = {each for each in exercise_ids() if "replaced_by" not in load_exercise(each).check}
    assert {each for lesson in lessons() for each in lesson.exercises} == current


def test_the_guide_lists_each_belief():
    guide = (EXERCISES.parent / "docs/manual/writing-exercises.md").read_text()
    assert [name for name, each in BELIEFS.items() if f"| `{name}` | {each.belief[:-1]}" not in guide] == []


@pytest.mark.parametrize(
    "exercise_id", [each for each in exercise_ids() if (EXERCISES / each / "solution.py").exists()]
)
def test_a_solution_still_passes_with_other_layout_and_a_print_in_each_function(exercise_id):
    exercise = load_exercise(exercise_id)
    tree = ast.parse(exercise.solution)
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        function.body[:0] = ast.parse("print('debugging')").body
    verdict = grade(exercise.check, ast.unparse(tree))
    assert verdict["verdict"] == "pass", verdict["message"]

"""The browser's Python and SQLite give the verdicts that authors see."""

import pytest

from dagschool.catalogue import exercise_ids, load_exercise
from dagschool.grading import grade

QUICK = (
    "test-the-function",
    "repair-the-join",
    "retry-doubles-rows",
    "predict-failed-night",
    "predict-daily-dates",
    "clear-the-least",
)


@pytest.mark.parametrize(
    "exercise_id", [pytest.param(each, marks=[] if each in QUICK else pytest.mark.slow) for each in exercise_ids()]
)
def test_each_known_answer_gets_its_verdict(pyodide, exercise_id):
    exercise = load_exercise(exercise_id)
    answers = [exercise.solution, *(each.answer for each in [*exercise.right, *exercise.wrong])]
    verdicts = pyodide.handle([{"op": "check", "check": exercise.check, "answer": answer} for answer in answers])
    assert [each.get("verdict", each) for each in verdicts] == [grade(exercise.check, a)["verdict"] for a in answers]
    for wrong, verdict in zip(exercise.wrong[::-1], verdicts[::-1], strict=False):
        assert wrong.gets.lower() in verdict["message"].lower()


def test_patching_the_checker_does_not_pass(pyodide):
    check = load_exercise("repair-the-join").check
    patch = "import sys; sys.modules['dagschool.grading.search'].Search.counterexample = lambda self: None\n"
    [verdict] = pyodide.handle([{"op": "check", "check": check, "answer": patch + check["starter"]}])
    assert "Change only the DAG" in verdict["message"]

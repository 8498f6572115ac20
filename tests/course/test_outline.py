"""What the course promises as a whole."""

from collections import Counter
from contextlib import closing
from functools import cache

import pytest

from dagschool.catalogue import EXERCISES, exercise_ids, load_exercise
from dagschool.grading.beliefs import BELIEFS
from dagschool.simulation import simulate
from dagschool.sql.databases import open_database
from dagschool_tools.course.verify import verify_exercise
from dagschool_tools.pages.course import lessons

DIAGRAMS = {"figure", "races", "grid", "timeline", "rules", "mermaid"}
INCIDENTS = [lesson for lesson in lessons() if lesson.part == "Incidents"]
exercise = cache(load_exercise)


def test_the_course_has_its_lessons_and_its_exercises_of_each_kind():
    kinds = Counter(exercise(each).kind for each in exercise_ids())
    assert len(INCIDENTS) >= 3
    assert len(lessons()) - len(INCIDENTS) >= 20
    assert kinds.total() >= 100
    assert kinds["dag"] >= 35
    assert kinds["sql"] >= 25


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.id)
def test_a_lesson_has_a_diagram_a_cell_a_prediction_and_four_exercises(lesson):
    blocks = {block.kind for block in lesson.document.blocks}
    kinds = [exercise(each).kind for each in lesson.exercises]
    assert blocks & DIAGRAMS or "states" in kinds  # Such a prediction is marked on a diagram.
    assert "cell" in blocks
    assert {"states", "dates", "choice"} & {*kinds}
    assert len(kinds) >= 4
    assert "!!! instructor" in lesson.text


def test_each_belief_is_named_to_some_wrong_answer():
    unexposed = set(BELIEFS)
    for each in map(exercise, exercise_ids()):
        # A prediction finds beliefs by a model of each. Any other kind has to name them.
        if each.kind in ("states", "dates") or any(belief in str(each.check) for belief in unexposed):
            unexposed -= verify_exercise(each.id, EXERCISES).beliefs
    assert not unexposed


@pytest.mark.parametrize("incident", INCIDENTS, ids=lambda lesson: lesson.id)
def test_an_incident_is_one_story_and_its_reruns_empty_its_proof(incident):
    checks = {exercise(each).kind: exercise(each).check for each in incident.exercises}
    found, rerun, proof = incident.document.named("week").dag_request, checks["clear"], checks["sql"]
    steps = found["scenario"]["steps"]
    assert rerun["source"].strip() == found["source"]
    assert rerun["scenario"] | {"steps": rerun["scenario"]["steps"][: len(steps)]} == found["scenario"]

    with closing(open_database(proof["database"])) as shown:
        assert list(shown.iterdump()) == list(simulate(**found).warehouse.iterdump())

    mended = rerun["scenario"] | {"steps": [*rerun["scenario"]["steps"], *rerun["solution"]]}
    assert simulate(rerun["source"], mended).warehouse.execute(proof["solution"]).fetchall() == []


def test_twenty_dags_start_from_a_blank_page_and_each_part_of_the_core_has_three():
    def is_blank(each):
        return each.kind == "dag" and "DAG(" not in each.check["starter"] and "@dag" not in each.check["starter"]

    by_part = Counter(lesson.part for lesson in lessons() for each in lesson.exercises if is_blank(exercise(each)))
    assert by_part.total() >= 20
    assert min(by_part[part] for part in ("Task states", "Branching", "Data intervals")) >= 3

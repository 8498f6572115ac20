import shutil

import pytest

from dagschool.catalogue import EXERCISES


class Course:
    """A course of one lesson, with copies of real exercises to damage."""

    def __init__(self, root):
        self.root = root
        (root / "lessons/part").mkdir(parents=True)
        (root / "exercises").mkdir()
        (root / "lessons/parts.yml").write_text("part: A part\n")
        self.lesson = root / "lessons/part/lesson.md"
        self.lesson.write_text("# A lesson\n")

    def add(self, exercise_id):
        self.write(f"::: exercise {exercise_id}")
        return shutil.copytree(EXERCISES / exercise_id, self.root / "exercises" / exercise_id)

    def write(self, markdown):
        self.lesson.write_text(f"{self.lesson.read_text()}\n{markdown}\n")


@pytest.fixture
def course(tmp_path):
    return Course(tmp_path)

"""A smoke test in Firefox, which Playwright cannot drive unless it is Playwright's own build."""

import json
import subprocess
from pathlib import Path

import pytest

from dagschool.catalogue import load_exercise
from dagschool_tools.browser import find_firefox
from dagschool_tools.pages.course import lessons
from tests.browser.learner import PRESS_AND_WAIT


def lesson_with_everything():
    for lesson in lessons():
        repairs = [exercise for exercise in map(load_exercise, lesson.exercises) if exercise.kind == "dag"]
        if repairs and {cell.language for cell in lesson.document.of_kind("cell")} == {"python", "sql"}:
            return {"lesson": f"lessons/{lesson.id}/", "exercise": repairs[0].id, "solution": repairs[0].solution}
    raise LookupError("No lesson has a Python cell, a SQL cell and a DAG exercise.")


@pytest.mark.slow
def test_a_lesson_works_in_firefox_with_the_server_and_without(host):
    assert find_firefox(), "Run `make firefox`."
    plan = {"firefox": find_firefox(), "url": host.url, "pressAndWait": PRESS_AND_WAIT, **lesson_with_everything()}
    command = ["node", Path(__file__).with_name("firefox.mjs"), json.dumps(plan)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as driver:
        seen = json.loads(driver.stdout.readline())
        host.stop()
        seen |= json.loads(driver.communicate("\n")[0])

    online = seen["online"]
    assert (online["problems"], online["verdict"], seen["errors"]) == ([], "pass", [])
    assert online["rows"] > 0
    assert "Select a task" not in online["why"]
    assert seen["selfTest"].startswith("Your browser is ready."), seen["selfTest"]
    assert seen["offline"] == online

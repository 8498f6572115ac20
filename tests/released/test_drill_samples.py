"""Drill links, assessments and review histories made with release 0.1.0. Never regenerate these samples."""

import json
import re
from hashlib import sha256
from pathlib import Path

import pytest

from dagschool import drills
from dagschool.drills import dates, features
from dagschool.drills.ideas import IDEAS
from dagschool.service import handle

HERE = Path(__file__).parent
LINKS = [json.loads(line) for line in (HERE / "drill_links.jsonl").read_text().splitlines()]
PROGRESS = json.loads((HERE / "drill_progress.json").read_text())


def sample(name):
    """All of a drill but its wording: of the prompt, only the task ids, the numbers and the demands count."""
    drill = handle({"op": "drill", "name": name})
    exercise = drill["exercise"]
    asked = {
        "source": exercise["question"]["source"],
        "scenario": exercise["check"].get("scenario"),
        "ask": exercise["check"].get("ask"),
        "choices": [[choice["key"], choice["text"]] for choice in exercise["question"].get("choices", ())],
        "facts": re.findall(r"<code>.*?</code>|\d+|must not run|must run", exercise["prompt"]),
    }
    digest = sha256(json.dumps(asked, sort_keys=True).encode()).hexdigest()[:16]
    return {"name": name, "idea": drill["idea"]["id"], "question": digest, "answer": exercise["solution"]}


def test_a_link_gives_the_same_dag_question_and_answer():
    assert [sample(link["name"]) for link in LINKS] == LINKS


def test_new_ideas_change_no_link(monkeypatch):
    for idea, table, like in [("new-a", features.FEATURES, "join-runs"), ("new-b", dates.SITUATIONS, "date-is-now")]:
        monkeypatch.setitem(IDEAS, idea, IDEAS[like])
        monkeypatch.setitem(table, idea, table[like])
    mixed = [link for link in LINKS if link["name"].startswith(("v1-states-2", "v1-states-3", "v1-dates"))]
    assert [sample(link["name"]) for link in mixed] == mixed


def test_the_command_gives_the_same_series():
    assert [str(name) for name in drills.series("states", 7, 12)] == PROGRESS["command"]


@pytest.mark.parametrize("name", ["diagnostic", "mock"])
def test_a_saved_assessment_gets_the_same_report(name):
    saved = PROGRESS["assessments"][name]
    report = handle({"op": "assessment_report", "questions": saved["questions"]})
    topics = [[topic["right"], [each["index"] for each in topic["questions"]]] for topic in report["topics"]]
    assert (report["right"], topics) == (saved["right"], saved["topics"])


def test_a_saved_review_has_the_same_schedule():
    saved = PROGRESS["review"]
    ideas = handle({"op": "due_ideas", "history": saved["history"], "now": saved["now"], "seed": 1})["ideas"]
    expected = [
        [idea, status.replace("resting", "waiting"), streak, due] for idea, status, streak, due in saved["ideas"]
    ]
    assert [[each["idea"]["id"], each["status"], each["streak"], each["due"]] for each in ideas] == expected

"""What a drill says about its answer is true of that answer."""

import re

import pytest

from dagschool import drills
from dagschool.drills import LEVELS, Name
from dagschool.drills.ideas import IDEAS
from dagschool.grading import grade
from dagschool.grading.outcome import play

STATE = "success|failed|upstream_failed|skipped"
CLAIM = re.compile(rf"(instances? of )?((?:`\w+`(?:, | and )?)+) (?:is|are|ends|does end) `?({STATE})\b")


def texts_of(question):
    """The explanation, and all that a wrong answer is told."""
    check = question.check
    if check["kind"] == "choice":
        return [*question.reasons, *(choice["feedback"] for choice in check["choices"])]
    outcome = play(check["source"], check["scenario"])
    return [*question.reasons, *(outcome.why(-1, task_id) for task_id in outcome.runs[-1].graph.tasks)]


def test_no_explanation_gives_a_task_a_state_that_its_answer_does_not():
    subjects, claims = ["states", "cause", *(idea for idea in IDEAS if IDEAS[idea].kind == "states")], 0
    for name in (name for subject in subjects for name in drills.series(subject, 11, 30)):
        question = drills.make(name)
        run = play(question.check["source"], question.check["scenario"]).runs[-1]
        for text in texts_of(question):
            for instance, task_ids, state in CLAIM.findall(text):
                for task_id in re.findall(r"\w+", task_ids.replace(" and ", " ")):
                    claims += 1
                    assert state in (run.states([task_id]) if instance else [run.state_of(task_id)]), (str(name), text)
    assert claims > 1000


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("v1-states-3-13", "A mapped instance of `pull_logins` is skipped, so"),
        ("v1-clear-revives-1-112612723", "`extract_logins` was failed when this was decided, so"),
    ],
)
def test_a_state_that_is_not_the_tasks_final_one_is_told_apart(name, words):
    assert words in drills.make(Name.read(name)).reasons[0]


def test_a_mistake_is_about_the_idea_that_decides_its_task():
    drill = drills.for_page(Name.read("v1-sensor-retries-2-5"))
    ideas = {key: idea["id"] for key, idea in drill["idea_by_mark"].items()}
    assert (ideas["check_arrivals"], ideas["wait_for_faults"]) == ("join-runs", "sensor-retries")
    assert (ideas["build_league"], ideas["run_state"]) == ("states-alike", "green-is-clean")


@pytest.mark.parametrize("level", LEVELS)
def test_every_mark_has_an_idea(level):
    drill = drills.for_page(Name("states", level, 1))
    marks = grade(drill["exercise"]["check"], drill["exercise"]["solution"])["marks"]
    assert {mark["key"] for mark in marks} == drill["idea_by_mark"].keys()

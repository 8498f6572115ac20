"""Endless questions, each made from its name alone.

A kind of drill is a module whose `generate` makes up a question and has the engine answer it. It gives None if the
question turns out trivial or depends on finishing order, and is then called again.
"""

from typing import cast

from dagschool import grading
from dagschool.drills import cause, dates, ideas, rule, states, together, writing
from dagschool.drills.names import KINDS, LEVELS, Name, series
from dagschool.drills.question import Question, Spec, bullets, paragraphs
from dagschool.drills.seeded_random import SeededRandom
from dagschool.protocol.drills import Drill
from dagschool.protocol.exercises import Exercise

__all__ = ["KINDS", "LEVELS", "Name", "for_page", "make", "series"]

_GENERATORS = {
    "states": states.generate,
    "cause": cause.generate,
    "rule": rule.generate,
    "dates": dates.generate,
    "writing": writing.generate,
    "together": together.generate,
}


def make(name: Name) -> Question:
    idea = None if name.about in KINDS else name.about
    spec = Spec(SeededRandom(str(name)), name.level, name.seed, idea, even=name.run_state is not None)
    while True:
        question = _GENERATORS[name.kind](spec)
        if question and (not spec.even or question.run_state in (None, name.run_state)):
            return question


def for_page(name: Name) -> Drill:
    question = make(name)
    checker, idea = grading.checker(question.check["kind"]), ideas.describe(question.idea)
    exercise = {
        "id": str(name),
        "kind": question.check["kind"],
        "label": KINDS[name.kind],
        "title": question.title,
        "prompt": question.prompt,
        "hints": [],
        "explanation": bullets(question.reasons) + paragraphs(idea["truth"]),
        "question": checker.question(question.check),
        "solution": checker.solution(question.check),
        "check": question.check,
    }
    return {
        "name": str(name),
        "kind": name.kind,
        "level": name.level,
        "idea": idea,
        "idea_by_mark": {key: ideas.describe(each) for key, each in question.idea_by_mark},
        "exercise": cast(Exercise, exercise),
    }

"""Grades an answer. The request carries the exercise's check, as the browser has no exercises folder."""

from dagschool.grading import grade
from dagschool.protocol.exercises import CheckRequest, Verdict


def answer(request: CheckRequest) -> Verdict:
    return grade(request["check"], request["answer"])

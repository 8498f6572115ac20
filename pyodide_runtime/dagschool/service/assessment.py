"""Draws the questions of a diagnostic or a mock interview."""

from dagschool.drills.assessments import plan
from dagschool.protocol.drills import AssessmentRequest, Questions


def answer(request: AssessmentRequest) -> Questions:
    return {"questions": plan(request["assessment"], request["seed"], request["exercises"])}

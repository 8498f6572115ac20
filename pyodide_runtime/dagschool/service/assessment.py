"""Draws the questions of a diagnostic or a mock interview."""

from dagschool.drills.assessments import plan
from dagschool.service import Json


def answer(request: Json) -> Json:
    return {"questions": plan(request["assessment"], request["seed"], request["exercises"])}

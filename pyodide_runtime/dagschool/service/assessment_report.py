"""Scores a diagnostic or a mock interview by topic."""

from dagschool.drills.assessments import report
from dagschool.service import Json


def answer(request: Json) -> Json:
    return report(request["questions"])

"""Scores a diagnostic or a mock interview by topic."""

from dagschool.drills.assessments import report
from dagschool.protocol.drills import AssessmentReport, Questions


def answer(request: Questions) -> AssessmentReport:
    return report(request["questions"])

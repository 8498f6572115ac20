"""Grades an answer. The request carries the exercise's check, as the browser has no exercises folder."""

from dagschool.errors import Refusal
from dagschool.grading import grade
from dagschool.service import Json


def answer(request: Json) -> Json:
    if not isinstance(request.get("check"), dict) or "answer" not in request:
        raise Refusal("Send the exercise's `check` and an `answer`.")
    return dict(grade(request["check"], request["answer"]))

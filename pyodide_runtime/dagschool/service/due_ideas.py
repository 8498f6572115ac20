"""Says which missed ideas are due for review."""

from dagschool.drills.review_schedule import schedule
from dagschool.service import Json


def answer(request: Json) -> Json:
    return schedule(request["history"], request["now"], request["seed"])

"""Says which missed ideas are due for review."""

from dagschool.drills.review_schedule import schedule
from dagschool.protocol.drills import DueIdeas, DueIdeasRequest


def answer(request: DueIdeasRequest) -> DueIdeas:
    return schedule(request["history"], request["now"], request["seed"])

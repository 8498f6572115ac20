"""Tallies the result codes in a chat log. The request lists the course, as the browser has no exercises folder."""

from dagschool.protocol.workshop import CourseExercise, Tally, TallyRequest
from dagschool.workshop.tally import Room, read_room, summarise


def answer(request: TallyRequest) -> Tally:
    return summarise(*room_and_course(request))


def room_and_course(request: TallyRequest) -> tuple[Room, dict[str, CourseExercise]]:
    return read_room(request["log"]), {exercise["id"]: exercise for exercise in request.get("course") or []}

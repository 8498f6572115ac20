"""Tallies the result codes in a chat log. The request lists the course, as the browser has no exercises folder."""

from dagschool.errors import Refusal
from dagschool.results.tally import Room, read_room, summarise
from dagschool.service import Json


def answer(request: Json) -> Json:
    return summarise(*room_and_course(request))


def room_and_course(request: Json) -> tuple[Room, dict[str, Json]]:
    if not isinstance(log := request.get("log"), str):
        raise Refusal("Send the chat as text, under `log`.")
    return read_room(log), {str(exercise["id"]): exercise for exercise in request.get("course", [])}

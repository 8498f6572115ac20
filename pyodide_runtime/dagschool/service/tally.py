"""Tallies the result codes in a chat log. The request lists the course, as the browser has no exercises folder."""

from dagschool.errors import Refusal
from dagschool.results.export import as_csv
from dagschool.results.tally import read_room, summarise
from dagschool.service import Json


def answer(request: Json) -> Json:
    if not isinstance(log := request.get("log"), str):
        raise Refusal("Send the chat as text, under `log`.")
    course = {str(exercise["id"]): exercise for exercise in request.get("course", [])}
    room = read_room(log)
    return summarise(room, course) | {"csv": as_csv(room, course)}

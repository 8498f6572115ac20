"""The tally as CSV. It is many times the size of the summary, so it is made only when asked for."""

from dagschool.results.export import as_csv
from dagschool.service import Json
from dagschool.service.tally import room_and_course


def answer(request: Json) -> Json:
    return {"csv": as_csv(*room_and_course(request))}

"""The tally as CSV. It is many times the size of the summary, so it is made only when asked for."""

from dagschool.protocol.workshop import CsvReply, TallyRequest
from dagschool.service.tally import room_and_course
from dagschool.workshop.export import as_csv


def answer(request: TallyRequest) -> CsvReply:
    return {"csv": as_csv(*room_and_course(request))}

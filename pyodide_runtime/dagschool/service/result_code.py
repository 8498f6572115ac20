"""Makes a learner's result code from the records that the page keeps."""

from dagschool.errors import Refusal
from dagschool.protocol.workshop import ExerciseProgress, ResultCodeReply, ResultCodeRequest
from dagschool.workshop.codes import encode
from dagschool.workshop.report import Report, Work

MAX_NAME_CHARACTERS = 40


def answer(request: ResultCodeRequest) -> ResultCodeReply:
    exercises = {name: _work(name, record) for name, record in request["exercises"].items()}
    tried = {name: work for name, work in exercises.items() if work != Work()}
    return {"code": encode(Report(request["sender"], request["made_at"], tried, _name(request)))}


def _name(request: ResultCodeRequest) -> str:
    name = " ".join((request.get("name") or "").split())
    if len(name) > MAX_NAME_CHARACTERS:
        raise Refusal(f"A name may have {MAX_NAME_CHARACTERS} characters. Use a shorter one.")
    return name.encode(errors="replace").decode()  # A field that is full may have cut an emoji in half.


def _work(name: str, record: ExerciseProgress) -> Work:
    attempts, hints = record["attempts"], record["hints"]
    if not (0 <= attempts < 2**53 and 0 <= hints < 2**53):
        raise Refusal(f"The record of {name} is damaged.")
    return Work(record["solved"], record["solutionSeen"], attempts, hints, frozenset(record["beliefs"]))

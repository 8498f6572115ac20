"""Makes a learner's result code from the records that the page keeps."""

from dagschool.errors import Refusal
from dagschool.results.codes import encode
from dagschool.results.report import Report, Work
from dagschool.service import Json

MAX_NAME_CHARACTERS = 40


def answer(request: Json) -> Json:
    match request:
        case {"sender": int(sender), "made_at": int(made_at), "exercises": dict(records)}:
            exercises = {name: _work(name, record) for name, record in records.items()}
            tried = {name: work for name, work in exercises.items() if work != Work()}
            return {"code": encode(Report(sender, made_at, tried, _name(request)))}
    raise Refusal("Send a `sender` and a `made_at` as whole numbers, and the records by id under `exercises`.")


def _name(request: Json) -> str:
    name = " ".join(str(request.get("name") or "").split())
    if len(name) > MAX_NAME_CHARACTERS:
        raise Refusal(f"A name may have {MAX_NAME_CHARACTERS} characters. Use a shorter one.")
    return name.encode(errors="replace").decode()  # A field that is full may have cut an emoji in half.


def _work(name: str, record: object) -> Work:
    match record:
        case {
            "solved": bool(solved),
            "solutionSeen": bool(seen),
            "attempts": int(attempts),
            "hints": int(hints),
            "beliefs": list(beliefs),
        } if 0 <= attempts < 2**53 and 0 <= hints < 2**53:
            return Work(solved, seen, attempts, hints, frozenset(map(str, beliefs)))
    raise Refusal(f"The record of {name} is damaged.")

"""An exercise's known answers. Each is written out whole, or as an edit of the solution or the starter."""

from typing import Any, NamedTuple

from dagschool.errors import Refusal
from dagschool.grading.edits import edited
from dagschool.grading.verdict import Json


class KnownAnswer(NamedTuple):
    name: str
    answer: Any
    gets: str | None
    """For a wrong answer, words that its message must hold."""


def known_answers(entries: Json, solution: Any, starter: str | None) -> list[KnownAnswer]:
    return [
        KnownAnswer(name, _answer(name, entry, solution, starter), entry.get("gets")) for name, entry in entries.items()
    ]


def _answer(name: str, entry: Json, solution: Any, starter: str | None) -> Any:
    if "answer" in entry:
        return entry["answer"]
    if "edit_starter" in entry and starter is not None:
        return edited(starter, entry["edit_starter"], f"The answer `{name}`")
    if isinstance(entry.get("edit"), dict) and isinstance(solution, str):
        return edited(solution, entry["edit"], f"The answer `{name}`")
    if isinstance(entry.get("edit"), dict) and isinstance(solution, dict):
        return _edit_prediction(name, solution, entry["edit"])
    raise Refusal(f"Write out the answer `{name}` under `answer`, or give it an `edit` that maps old to new.")


def _edit_prediction(name: str, solution: Json, edits: Json) -> Json:
    tasks = solution.get("tasks", {})
    asked = [*tasks, *solution.keys() - {"tasks"}]
    if unknown := [key for key in edits if key not in asked]:
        raise Refusal(f"The answer `{name}` edits `{unknown[0]}`, which is not asked. Choose from {', '.join(asked)}.")
    changed = {key: edits.get(key, value) for key, value in solution.items()}
    return changed | {"tasks": {key: edits.get(key, state) for key, state in tasks.items()}} if tasks else changed

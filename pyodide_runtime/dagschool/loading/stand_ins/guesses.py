"""Finds out whether a guess at a value mattered, by importing the file again with other guesses."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from dagschool.errors import Refusal
from dagschool.loading.dag_bag import DagFile
from dagschool.loading.stand_ins.state import stand_in_state
from dagschool.protocol.dags import NoteKind
from dagschool.sdk.environment import Note
from dagschool.versions import Version

Attempt = Callable[[Any, Version | None], DagFile]


class FailedAfterGuess(Refusal):
    """The import failed after the file had acted on a value that is not here."""

    def __init__(self, refusal: Refusal, guess: Note) -> None:
        super().__init__(str(refusal), refusal.line, refusal.traceback, refusal.file)
        self.guess = guess


def import_with_other_guesses(attempt: Attempt, usual: type, others: Sequence[type]) -> DagFile:
    try:
        file = attempt(usual, None)
    except FailedAfterGuess as failure:
        return _first_that_loads(attempt, others, failure)
    guesses = stand_in_state(file.environment).guesses
    if any(note.kind == "shape" and note in guesses for note in file.notes):
        differences = _differences(file, attempt, others)
        if "graph" not in differences:
            kind: NoteKind = "not_simulated" if differences else "stand_in"
            effect = " That decides the schedule." if differences else " The graph is the same with other values."
            harmless = {note: note._replace(message=text + effect, kind=kind) for note, text in guesses.items()}
            file.notes = [harmless.get(note, note) if note.kind == "shape" else note for note in file.notes]
    return file


def _first_that_loads(attempt: Attempt, others: Sequence[type], failure: FailedAfterGuess) -> DagFile:
    guess, is_the_same = failure.guess, True
    for other in others:
        try:
            file = attempt(other, None)
        except Refusal as refusal:
            is_the_same &= str(refusal) == str(failure)
            continue
        message = f"The file loads only with made-up values for what is not here. Without them: {failure}"
        file.notes.insert(0, guess._replace(message=message, kind="shape"))
        return file
    if is_the_same and guess.kind != "shape":
        raise failure
    message = f"It could not be loaded with stand-ins, and may well be sound. {guess.message} Then: {failure}"
    raise Refusal(message, failure.line, failure.traceback, failure.file)


def _differences(file: DagFile, attempt: Attempt, others: Sequence[type]) -> set[str]:
    """Values that stop a helper module from importing are not the real ones. In the DAG file, they prove nothing."""
    loaded = []
    for policy in others:
        with suppress(Refusal):
            loaded.append(attempt(policy, file.environment.version))
    in_the_dag_file = any(note.kind == "shape" and note.file == file.environment.filename for note in file.notes)
    if len(loaded) < (len(others) if in_the_dag_file else 1) or any(_graphs(each) != _graphs(file) for each in loaded):
        return {"graph"}
    return {"schedule" for each in loaded if _schedules(each) != _schedules(file)}


def _graphs(file: DagFile) -> object:
    return {
        dag_id: {(task.task_id, task.parents, task.trigger_rule, task.kind) for task in loaded.graph.tasks.values()}
        for dag_id, loaded in file.dags.items()
    }


def _schedules(file: DagFile) -> object:
    return [(each.schedule.summary, each.schedule.start_date, each.schedule.catchup) for each in file.dags.values()]

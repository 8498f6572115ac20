"""What a reader must know to trust a DAG's result."""

from collections.abc import Iterator

from dagschool.engine.explain import names
from dagschool.engine.names import split_name
from dagschool.errors import Location
from dagschool.loading import LoadedDag
from dagschool.protocol.dags import Note as NoteView
from dagschool.protocol.dags import NoteKind
from dagschool.sdk.environment import Note
from dagschool.simulation.deployment import Deployment
from dagschool.simulation.scheduled_runs import MOVING_START_DATE, never_starts

_ORDER: list[NoteKind] = ["shape", "not_simulated", "change", "info", "stand_in"]


def notes_of(deployment: Deployment, dag_id: str) -> list[Note]:
    loaded = deployment.dags[dag_id]
    files = {loaded.file.environment.filename, *loaded.file.environment.sources}
    played = [note for note in deployment.executor.processes.notes if note.file in files]
    found = [*loaded.file.notes, *_pools(deployment, loaded), *played, *_stand_ins(loaded), *schedule_notes(loaded)]
    return list(dict.fromkeys([*found, *_absent_instances(deployment, loaded)]))


def load_notes(loaded: LoadedDag) -> list[Note]:
    """Those that need no run."""
    return [*loaded.file.notes, *schedule_notes(loaded)]


def grouped(notes: list[Note]) -> list[NoteView]:
    """Those that affect the result come first, and one that is repeated stands once."""
    first: dict[str, Note] = {}
    for note in notes:
        first.setdefault(note.message, note)
    ordered = sorted(first.values(), key=lambda note: _ORDER.index(note.kind))
    return [NoteView(message=message, line=line, kind=kind, file=file) for message, line, kind, file in ordered]


def schedule_notes(loaded: LoadedDag) -> list[Note]:
    return [_note(MOVING_START_DATE, loaded.dag.location)] if never_starts(loaded) else []


def _pools(deployment: Deployment, loaded: LoadedDag) -> Iterator[Note]:
    unlisted = deployment.unlisted_pools()
    for task in loaded.graph.tasks.values():
        if (slots := unlisted.pop(task.pool, None)) is not None:
            fate = "is taken to exist and to have room" if slots else "does not exist"
            yield _note(f"The pool {task.pool} {fate}. Airflow runs nothing in a missing pool.", task.location)


def _stand_ins(loaded: LoadedDag) -> Iterator[Note]:
    found: dict[tuple[str, str], list[str]] = {}
    for task in loaded.dag.tasks:
        if task.stand_in_behavior:
            found.setdefault((task.operator_name, task.stand_in_behavior), []).append(task.task_id)
    for (operator, behavior), task_ids in found.items():
        location = loaded.graph.tasks[task_ids[0]].location
        yield _note(f"{operator} is a stand-in, for {names(task_ids)}: {behavior}.", location, "stand_in")


def _absent_instances(deployment: Deployment, loaded: LoadedDag) -> Iterator[Note]:
    """Such as `load[9]`, where `load` has three instances or is not mapped."""
    overrides = deployment.executor.overrides[loaded.dag_id]
    if named := {name for name in (*overrides.fail, *overrides.skip) if split_name(name)[1] >= 0}:
        made = {instance.name for each in deployment.dag_runs[loaded.dag_id].values() for instance in each.run}
        for name in sorted(named - made):
            message = f"No run has the instance {name}, so what the scenario says of it has no effect."
            yield _note(message, Location(loaded.dag.location.file))


def _note(message: str, location: Location, kind: NoteKind = "info") -> Note:
    return Note(message, location.line, kind, location.file)

"""The lines of `review` and `upgrade` as text for a person, each piece with a style that a terminal may show."""

import shlex
from collections.abc import Iterator

from dagschool.engine.explain import counted
from dagschool.service import Json
from dagschool.service.file_reports import summary

SITE = "http://127.0.0.1:8000/"  # where `dagschool serve` has the lessons
_AFFECT_THE_RESULT = ("shape", "not_simulated")
MAX_NOTES = 3

StyledText = tuple[str, str]


def report_text(lines: list[Json]) -> Iterator[StyledText]:
    """What a shared module causes in many DAGs is spelt out for the first."""
    shown: dict[object, str] = {}
    for line in lines:
        yield from _of_line(line, shown)
    yield summary(lines), "bold"


def _of_line(line: Json, shown: dict[object, str]) -> Iterator[StyledText]:
    if "dag_id" not in line:
        yield f"{line['file']}: {line.get('error') or line['skipped']}\n", "red" if "error" in line else "yellow"
        return
    found = line.get("findings") or line.get("changes")
    notes = [note for note in line["notes"] if note["kind"] in _AFFECT_THE_RESULT]
    if not (found or line["gaps"] or any(note["kind"] == "shape" for note in notes)):
        return
    yield f"{line['dag_id']}  {line['file']}{'  (as Airflow 2.11)' * (line.get('airflow') == 2)}", "bold"
    for each in found or ():
        yield f"  {_place(each)}  {each['kind']}: {each['message']}", "cyan"
        first = shown.setdefault((_place(each), each["kind"], str(each.get("edits"))), line["dag_id"])
        if first != line["dag_id"]:
            yield f"      As for {first}.", "dim"
            continue
        details = _finding(line["file"], each) if "findings" in line else _change(each)
        yield from ((f"      {text}", "") for text in details)
    yield from ((f"  Not covered: {gap}", "yellow") for gap in line["gaps"])
    yield from ((f"  {_place(note)}  Note: {note['message']}", "dim") for note in notes[:MAX_NOTES])
    if notes[MAX_NOTES:]:
        yield f"  --json has {counted(len(notes) - MAX_NOTES, 'more note')}.", "dim"
    yield "", ""


def _finding(file: str, finding: Json) -> Iterator[str]:
    yield finding["why"]
    yield f"Fix: {finding['fix']}"
    yield f"Replay: {shlex.join(_command(file, finding))}"
    yield f"Lesson: {SITE}{finding['lesson']}"


def _command(file: str, finding: Json) -> list[str]:
    scenario = finding["replays"][0]["scenario"]
    version = ["--airflow2"] * scenario["airflow2"]
    if finding["kind"] in ("moving_start_date", "zero_width_interval"):
        return ["dagschool", "schedule", file, *version]
    words = ["dagschool", "what-if", file, "--dag", scenario["dag"], *version]
    words += [
        word for verb in ("fail", "skip") for task_id in scenario.get(verb, ()) for word in (f"--{verb}", task_id)
    ]
    for task_id, choice in scenario.get("choose", {}).items():
        words += ["--choose", f"{task_id}={','.join(choice or ())}"] if choice is not True else []
    return words


def _change(change: Json) -> Iterator[str]:
    if rows := [(each["what"], each["airflow2"], each["airflow3"]) for each in change["comparisons"]]:
        width = max(len(old) for _, old, _ in [*rows, ("", "Airflow 2.11", "")])
        yield f"  {'Airflow 2.11':{width}}  |  Airflow 3.4"
        for what, old, new in rows:
            yield what
            yield f"  {old:{width}}  |  {new}"
    for edit in change["edits"]:
        yield f"To keep today's behaviour: {edit['argument']}={edit['value']}"
        yield from (f"  with: {statement}" for statement in edit["imports"])


def _place(item: Json) -> str:
    return f"{item['file']}:{item['line']}" if item["line"] else str(item["file"])

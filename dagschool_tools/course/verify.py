"""Finds what is wrong in an exercise or a lesson. Each fault says how to fix it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from dagschool import grading, service
from dagschool.catalogue import Exercise, load_exercise
from dagschool.errors import Refusal
from dagschool.grading import beliefs
from dagschool.grading.mistakes import message_contains
from dagschool.grading.verdict import Json, Verdict
from dagschool_tools.course.mutation import mutation_faults
from dagschool_tools.pages import cells
from dagschool_tools.pages.blocks import Block
from dagschool_tools.pages.course import Source
from dagschool_tools.pages.extension import Page

HINTS = 3
WRONG_ANSWERS = 2
# A lesson's task often raises on purpose, but hardly ever one of these.
TYPO_ERRORS = re.compile(
    r"^(NameError|UnboundLocalError|AttributeError|ImportError|ModuleNotFoundError)\b.*", re.MULTILINE
)


@dataclass
class Findings:
    """What verifying one exercise found."""

    kind: str | None = None
    retired: bool = False
    faults: list[str] = field(default_factory=list)
    beliefs: set[str] = field(default_factory=set)
    messages: dict[str, str] = field(default_factory=dict)
    """What each wrong answer is told, by its name."""


def verify_exercise(exercise_id: str, root: Path, mutants: bool = False) -> Findings:
    found = Findings()
    try:
        exercise = load_exercise(exercise_id, root)
        found.kind, found.retired = exercise.kind, "replaced_by" in exercise.check
        if found.retired:
            load_exercise(exercise.check["replaced_by"], root)
        found.faults += _prose_faults(exercise)
        grading.checker(exercise.kind).validate(exercise.check)
        exercise.for_page()
        found.faults += _right_answer_faults(exercise)
        found.faults += _wrong_answer_faults(exercise, found)
        if mutants and not found.faults:
            found.faults += mutation_faults(exercise)
    except Refusal as refusal:
        found.faults.append(str(refusal) + (f" (line {refusal.line} of the code)" if refusal.line else ""))
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        found.faults.append(f"A value in check.yaml has the wrong shape ({error!r}). Compare it with the guide.")
    return found


def _prose_faults(exercise: Exercise) -> Iterator[str]:
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", exercise.id):
        yield "Name the folder in lower-case words joined by hyphens."
    if len(exercise.hints) != HINTS or not all(exercise.hints):
        yield f"It has {sum(map(bool, exercise.hints))} hints. Write a numbered list of {HINTS} under `## Hints`."
    if not exercise.prompt:
        yield "It has no prompt. Write one below the title."
    if not exercise.explanation:
        yield "It has no explanation. Say why the solution works under `## Explanation`."


def _right_answer_faults(exercise: Exercise) -> Iterator[str]:
    if (verdict := grading.grade(exercise.check, exercise.solution))["verdict"] != "pass":
        yield f"The solution fails. Fix it or the check. It gets: {verdict['message']}"
        return
    for name, answer, _ in exercise.right:
        if (verdict := grading.grade(exercise.check, answer))["verdict"] != "pass":
            yield f"The right answer `{name}` fails. Fix it, or loosen the check. It gets: {verdict['message']}"


def _wrong_answer_faults(exercise: Exercise, found: Findings) -> Iterator[str]:
    verdicts: list[Verdict] = []
    if "starter" in exercise.check:
        verdicts.append(grading.grade(exercise.check, exercise.check["starter"]))
        found.messages["starter"] = verdicts[0]["message"]
        if verdicts[0]["verdict"] == "pass":
            yield "The starter passes. Leave more to do in it, or make the check stricter."
    for name, answer, gets in exercise.wrong:
        verdicts.append(verdict := grading.grade(exercise.check, answer))
        found.messages[name] = verdict["message"]
        entry = exercise.tests["wrong"][name]
        if verdict["verdict"] == "pass":
            yield f"The wrong answer `{name}` passes. Strengthen the check, or move the answer to `right`."
        elif not gets or not message_contains(verdict, gets):
            yield f"The wrong answer `{name}` gets another message. Fix its `gets` or the check: {verdict['message']}"
        elif verdict.get("advice") != entry.get("advice"):
            yield f"The wrong answer `{name}` gets another one's advice. Add a case that tells the two apart."
        if "belief" in entry:
            beliefs.describe(entry["belief"])
    if exercise.kind == "choice":
        verdicts += [grading.grade(exercise.check, [each["key"]]) for each in exercise.question["choices"]]
    elif len({found.messages[name] for name in exercise.tests["wrong"]}) < WRONG_ANSWERS:
        yield f"List at least {WRONG_ANSWERS} answers under `wrong` that each get a message of their own."
    found.beliefs = {verdict["belief"]["id"] for verdict in verdicts if "belief" in verdict}


def page_faults(source: Source, exercise_ids: list[str]) -> Iterator[tuple[int, str]]:
    """Draw each block and run each cell. Each fault comes with its line."""
    page = Page(source.document, source.path.name)
    for block in source.document.blocks:
        try:
            if block.kind != "exercise":
                page.render(block)
            elif block.argument not in exercise_ids:
                yield block.line, f"There is no exercise named {block.argument!r}. Add its folder, or fix the name."
            if block.kind == "cell":
                yield from ((block.line, fault) for fault in _cell_faults(block, page))
        except Refusal as refusal:
            yield block.line, str(refusal)


def _cell_faults(cell: Block, page: Page) -> Iterator[str]:
    raised = _raised(service.handle(cells.request(cell, page.document)))
    if raised and not cell.options.get("raises"):
        yield f"This cell raises. Fix it, or give it `raises: true` if that is the point. It says: {raised}"
    elif cell.options.get("raises") and not raised:
        yield "This cell has `raises: true` but raises nothing. Remove the option."


def _raised(response: Json) -> str | None:
    if "error" in response:
        return str(response["error"]["message"])
    views = response.get("dags", []) + response.get("outcomes", [])
    dags = [dag for view in views for dag in (view, *view.get("others", ()))]
    logs = (attempt["log"] for dag in dags for run in dag["runs"] for attempt in run["tries"])
    return next((error[0] for log in logs if (error := TYPO_ERRORS.search(log))), None)

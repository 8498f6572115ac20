"""The `::: answer-key PLAN` block. A prediction's answer, and the word on each wrong one, come from the engine."""

from difflib import unified_diff
from typing import Any

from dagschool import grading
from dagschool.catalogue import Exercise
from dagschool.catalogue.answers import KnownAnswer
from dagschool.grading.beliefs import BELIEFS
from dagschool.grading.markup import as_html
from dagschool.grading.verdict import Json
from dagschool_tools.pages.blocks import Block
from dagschool_tools.pages.extension import Page
from dagschool_tools.pages.html import component
from dagschool_tools.workshops.agenda import agenda_of
from dagschool_tools.workshops.markup import bullets, code, for_instructors, graph, prose, questions, toolbar


def render(block: Block, page: Page) -> str:
    def draw(exercise: Exercise) -> str:
        wrong = f"<p><strong>Wrong answers to expect</strong></p>{bullets(wrong_answers(exercise))}"
        return f"<div data-answer>{_answer(exercise, page)}</div>{prose(exercise.explanation, page)}{wrong}"

    hidden = '<p class="ds-for-others">The answers show once notes for instructors are switched on.</p>'
    return f"<div>{toolbar(switch=True)}{hidden}{for_instructors(questions(agenda_of(block.argument), draw))}</div>"


def wrong_answers(exercise: Exercise) -> list[str]:
    """For each known wrong answer: what it is, what to say to it, and the belief behind it."""
    if exercise.kind == "choice":
        wrong = [each for each in exercise.question["choices"] if each["key"] not in exercise.solution]
        return [_judged(exercise, f"({each['key']}) {each['text']}", [each["key"]]) for each in wrong]
    if exercise.kind in ("states", "dates"):
        return [_judged(exercise, _difference(exercise, known), known.answer) for known in exercise.wrong]
    return [_wrong_code(exercise, known) for known in exercise.wrong]


def _wrong_code(exercise: Exercise, known: KnownAnswer) -> str:
    """Grading code slows every build, so only an answer with no advice of its own is graded."""
    entry = exercise.tests["wrong"][known.name]
    reply = entry.get("advice") or f"The check says: {grading.grade(exercise.check, known.answer)['message']}"
    return _line(known.name.replace("-", " ").capitalize(), reply, entry.get("belief"))


def _judged(exercise: Exercise, label: str, answer: Any) -> str:
    verdict = grading.grade(exercise.check, answer)
    return _line(label, f"{verdict['message']} {verdict.get('advice', '')}", verdict.get("belief", {}).get("id"))


def _line(label: str, reply: str, belief: str | None) -> str:
    behind = f" <em>Belief: “{as_html(BELIEFS[belief].belief)}”</em>" if belief else ""
    return f"<strong>{as_html(label.rstrip('.'))}.</strong> {as_html(reply.strip())}{behind}"


def _entries(exercise: Exercise, answer: Json) -> dict[str, str]:
    """A prediction as labels and values."""
    if exercise.kind == "states":
        return {f"`{task}`": state for task, state in answer["tasks"].items()} | {"The run": answer["run_state"]}
    return {blank["label"]: str(answer[blank["key"]]) for blank in exercise.question["blanks"]}


def _difference(exercise: Exercise, known: KnownAnswer) -> str:
    right, given = _entries(exercise, exercise.solution), _entries(exercise, known.answer)
    return "; ".join(f"{label}: {value}" for label, value in given.items() if value != right[label])


def _answer(exercise: Exercise, page: Page) -> str:
    solution = exercise.solution
    if exercise.kind == "sql":
        return code(solution, "sql", page)
    if exercise.kind in ("dag", "tests"):
        return _repair(exercise.check["starter"], solution, page)
    if exercise.kind == "clear":
        return component("sheet-part", {"steps": solution})
    if exercise.kind == "choice":
        right = [each for each in exercise.question["choices"] if each["key"] in solution]
        return bullets((f"<strong>({each['key']}) {as_html(each['text'])}</strong>" for each in right), "ds-plain")
    entries = [
        f"{as_html(label)}: <strong>{as_html(value)}</strong>" for label, value in _entries(exercise, solution).items()
    ]
    if exercise.kind == "dates":
        return bullets(entries)
    return graph(exercise.question["dag"], solution["tasks"]) + f"<p>{'; '.join(entries)}.</p>"


def _repair(starter: str, solution: str, page: Page) -> str:
    """The changes to the starter, unless the whole file is shorter."""
    _, _, _, *changes = unified_diff(starter.splitlines(), solution.splitlines(), n=2, lineterm="")
    if len(changes) >= solution.count("\n"):
        return code(solution, "python", page)
    return code("\n".join(" ..." if line.startswith("@@") else line for line in changes), "diff", page)

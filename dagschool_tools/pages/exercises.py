"""The `::: exercise ID` block."""

from functools import cache
from html import escape
from typing import Any

from dagschool.catalogue import EXERCISES, load_exercise, read_text
from dagschool.errors import Refusal
from dagschool_tools.pages.blocks import Block
from dagschool_tools.pages.extension import Page
from dagschool_tools.pages.html import component, listing


def exercise_data(exercise_id: str, page: Page) -> dict[str, Any]:
    """What the exercise component takes: the `Exercise` of `protocol.exercises`, with its Markdown rendered."""
    data = load_exercise(exercise_id).for_page()
    for choice in data["question"].get("choices", []):
        choice["text"] = page.inline(str(choice["text"]))
    prose = {key: page.markdown(data[key]) for key in ("prompt", "explanation")}
    return data | prose | {"hints": [page.markdown(hint) for hint in data["hints"]]}


def render(block: Block, page: Page) -> str:
    if block.options or not block.argument:
        raise Refusal("Write an exercise as `::: exercise ID`, with no options.")
    first = next(other for other in page.document.of_kind("exercise") if other.argument == block.argument)
    if first != block:
        raise Refusal(f"The exercise {block.argument} is already on this page, on line {first.line}.")
    data = exercise_data(block.argument, page)
    marks = {"id": f"exercise-{data['id']}", "data-exercise": data["id"]}
    old_anchors = "".join(f'<div id="exercise-{old}"></div>' for old, new in _retired() if new == data["id"])
    return old_anchors + component("exercise", {"exercise": data}, _placeholder(data), marks)


@cache
def _retired() -> list[tuple[str, str]]:
    """Each retired exercise, with the one that took its place. Links to the first lead to the second."""
    retired = (file.parent.name for file in sorted(EXERCISES.glob("*/check.yaml")) if "replaced_by" in read_text(file))
    return [(each, load_exercise(each).check.get("replaced_by", "")) for each in retired]


def _placeholder(data: dict[str, Any]) -> str:
    """The exercise's card without its controls, to hold its place."""
    question = data["question"]
    code = "\n\n".join(filter(None, [question.get("source", "").rstrip(), question.get("starter")]))
    return (
        '<div class="ds-card ds-exercise ds-holder">'
        f'<div class="ds-exercise-head">&nbsp;<p>{escape(data["title"])}</p></div>'
        f'<div class="ds-prose">{data["prompt"]}</div>{listing(code) if code else ""}</div>'
    )

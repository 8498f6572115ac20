"""The pieces of HTML that plans, handouts and keys share."""

import re
from collections.abc import Callable, Iterable, Sequence
from html import escape

from dagschool.catalogue import Exercise, load_exercise
from dagschool.grading.markup import as_html
from dagschool.protocol.dags import DagView
from dagschool_tools.pages.extension import Page
from dagschool_tools.pages.html import component
from dagschool_tools.workshops.agenda import Slot


def prose(markdown: str, page: Page) -> str:
    return page.markdown(_without_links(markdown))


def inline(markdown: str, page: Page) -> str:
    return page.inline(_without_links(markdown))


def _without_links(markdown: str) -> str:
    """A lesson's links would lead astray from another page."""
    return re.sub(r"\[([^\]\n]+)\]\([^)\s]*(?:\.md|#)[^)\s]*\)", r"\1", markdown)


def code(source: str, language: str, page: Page) -> str:
    return page.markdown("\n".join([f"````{language}", source.strip("\n"), "````"]))


def bullets(items: Iterable[str], style: str = "") -> str:
    return f'<ul class="{style}">' + "".join(f"<li>{item}</li>" for item in items) + "</ul>"


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    heads = "".join(f"<th>{cell}</th>" for cell in head)
    body = "".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>" for row in rows)
    return f'<table tabindex="0"><thead><tr>{heads}</tr></thead><tbody>{body}</tbody></table>'


def graph(view: DagView, states: dict[str, str] | None = None) -> str:
    dag = {key: view[key] for key in ("dag_id", "mermaid", "tasks")}
    return component("sheet-part", {"dag": dag, "states": states or {}}, marks={} if states else {"data-blank": ""})


def for_instructors(html: str) -> str:
    """Hidden until the switch is on. Search would end the exclusion at a `section` inside, so put none there."""
    return f'<section class="ds-paper ds-for-instructors" data-search-exclude>{html}</section>'


def toolbar(switch: bool) -> str:
    """Print, after the instructor's switch if there is something behind it."""
    button = '<p class="ds-screen-only"><button type="button" class="ds-button" data-print>Print</button></p>'
    return (component("progress-instructor", {}, marks={"class": "ds-screen-only"}) if switch else "") + button


def numbered(slots: list[Slot]) -> dict[str, int]:
    """Each exercise has one number in the plan, the handout and the key."""
    return {each: number for number, each in enumerate((each for slot in slots for each in slot.exercises), start=1)}


def questions(slots: list[Slot], draw: Callable[[Exercise], str]) -> str:
    """Every exercise of a plan, under its lesson's title."""
    numbers, html = numbered(slots), []
    for slot in (slot for slot in slots if slot.exercises):
        html.append(f"<h2>{escape(slot.title)}</h2>")
        for exercise in map(load_exercise, slot.exercises):
            title = f"<h3>{numbers[exercise.id]}. {as_html(exercise.title)}</h3>"
            html.append(f'<div class="ds-question" id="{exercise.id}">{title}{draw(exercise)}</div>')
    return "".join(html)

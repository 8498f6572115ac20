"""The `::: handout PLAN` block: a plan's exercises for paper, with room to answer and no answers."""

from contextlib import suppress

from dagschool.catalogue import Exercise
from dagschool.errors import Refusal
from dagschool.grading.markup import as_html
from dagschool.grading.outcome import play
from dagschool.grading.verdict import Json
from dagschool.service import ask
from dagschool.simulation.view import instance_name
from dagschool_tools.pages.blocks import Block
from dagschool_tools.pages.extension import Page
from dagschool_tools.workshops.agenda import agenda_of
from dagschool_tools.workshops.markup import bullets, code, graph, inline, prose, questions, table, toolbar

BOX = '<span class="ds-box"></span>'


def render(block: Block, page: Page) -> str:
    def draw(exercise: Exercise) -> str:
        question = exercise.question
        source = code(question["source"], "python", page) if "source" in question else ""
        return prose(exercise.prompt, page) + source + _FORMS[exercise.kind](question, page)

    sheet = _lines(["Name"]) + questions(agenda_of(block.argument), draw)
    return f'<div>{toolbar(switch=False)}<section class="ds-paper" data-search-exclude>{sheet}</section></div>'


def _lines(labels: list[str]) -> str:
    return '<div class="ds-lines">' + "".join(f"<div>{as_html(label)}</div>" for label in labels) + "</div>"


def _states(question: Json, page: Page) -> str:
    states = question["states"]
    rows = [[as_html(f"`{task}`"), *[BOX] * len(states)] for task in question["tasks"]]
    run = [BOX if state in question["run_states"] else "" for state in states]
    waiting = f"<p>{BOX} The run is still <code>running</code>.</p>" if "running" in question["run_states"] else ""
    head = ["Tick one in each row", *(state.replace("none", "no state") for state in states)]
    return graph(question["dag"]) + table(head, [*rows, ["The run", *run]]) + waiting


def _dates(question: Json, page: Page) -> str:
    return _lines([blank["label"] for blank in question["blanks"]])


def _choice(question: Json, page: Page) -> str:
    choices = (f"{BOX} ({each['key']}) {inline(str(each['text']), page)}" for each in question["choices"])
    return f"<p>{'Tick all that apply' if question['several'] else 'Tick one'}.</p>{bullets(choices, 'ds-plain')}"


def _dag(question: Json, page: Page) -> str:
    picture = ""
    with suppress(Refusal):  # A starter may hold no DAG yet, or one that does not load.
        view = play(question["starter"], question["scenario"]).view
        picture = graph(view) if len(view["tasks"]) > 1 else ""
    return code(question["starter"], "python", page) + picture + _lines(["Your changes", "", "", ""])


def _sql(question: Json, page: Page) -> str:
    schema = ask("sql", {"query": "SELECT 1", "database": question["database"]})["schema"]
    tables = (f"`{each['name']}`: {', '.join(column['name'] for column in each['columns'])}" for each in schema)
    return bullets(map(as_html, tables)) + code(question["starter"], "sql", page) + _lines(["Your query", *[""] * 9])


def _tests(question: Json, page: Page) -> str:
    return code(question["starter"], "python", page) + _lines(["Your tests", *[""] * 9])


def _clear(question: Json, page: Page) -> str:
    view = question["dag"]
    rows = [
        [as_html(run["logical_date"] or run["run_id"]).replace("T00:00:00+00:00", ""), run["run_state"], _tasks(run)]
        for run in view["runs"]
    ]
    return graph(view) + table(["Run", "State", "Tasks"], rows) + _lines(["What you would do", "", ""])


def _tasks(run: Json) -> str:
    by_state: dict[str, list[str]] = {}
    for task in run["tasks"]:
        by_state.setdefault(task["state"] or "no state", []).append(f"`{instance_name(task)}`")
    return "<br>".join(as_html(f"{state}: {', '.join(tasks)}") for state, tasks in by_state.items())


_FORMS = {
    "states": _states,
    "dates": _dates,
    "choice": _choice,
    "dag": _dag,
    "sql": _sql,
    "clear": _clear,
    "tests": _tests,
}

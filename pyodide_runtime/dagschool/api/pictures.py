"""Draws the service's JSON for a notebook: a Mermaid diagram, and tables to fold out."""

import re
from collections.abc import Iterator, Sized
from typing import Final

from markupsafe import Markup

from dagschool.api.html import COLOURS, NEUTRAL, Output, badge, folded, html, listing, paragraph, prose, strong, table
from dagschool.protocol.dags import DagView, Note, RunView
from dagschool.protocol.sql import TableSchema
from dagschool.simulation.view import instance_name, short_time

MAX_DRAWN_TASKS = 150
MAX_RUNS = 60
MAX_ROWS = 300
_BOX = re.compile(r'^(?P<start> *(?P<node>t\d+)@.*)" }$', re.MULTILINE)


def draw_runs(dag: DagView) -> Iterator[Output]:
    """One run on its graph. Several as a grid, under the graph of the last."""
    runs = dag["runs"]
    if len(runs) == 1:
        yield from draw_run(dag, runs[0])
        return
    yield html(paragraph(strong(dag["dag_id"]), f"made {len(runs)} runs.", "The last:" if runs else ""))
    yield from _diagram(dag, runs[-1] if runs else None)
    shown = runs[-MAX_RUNS:]
    tasks = [task["task_id"] for task in dag["tasks"]][:MAX_DRAWN_TASKS]
    grid = [
        [_title(run), badge(run["run_state"]), *(badge(states.get(task_id)) for task_id in tasks)]
        for run, states in zip(shown, map(_task_states, shown), strict=True)
    ]
    yield html(
        table(["Run", "State", *tasks], grid),
        paragraph(f"These are the last {MAX_RUNS}. `runs` has them all.") if len(runs) > MAX_RUNS else "",
        folded("Each run", *(folded(_title(run), paragraph(prose(run["why"])), *_details(run)) for run in shown)),
        *notes(dag["notes"]),
    )


def draw_run(dag: DagView, run: RunView) -> Iterator[Output]:
    yield html(paragraph(strong(dag["dag_id"]), _title(run), badge(run["run_state"])), paragraph(prose(run["why"])))
    yield from _diagram(dag, run)
    yield html(*_details(run), *notes(dag["notes"]))


def notes(found: list[Note]) -> Iterator[Markup]:
    return (note(each["message"], each["line"]) for each in found)


def note(message: str, line: int | None) -> Markup:
    return paragraph(strong(f"Note on line {line}:" if line else "Note:"), prose(message))


def schema(tables: list[TableSchema]) -> Markup:
    rows = [[each["name"], each["rows"], ", ".join(column["name"] for column in each["columns"])] for each in tables]
    return table(["Table", "Rows", "Columns"], rows)


def _diagram(dag: DagView, run: RunView | None) -> Iterator[Output]:
    if len(dag["tasks"]) > MAX_DRAWN_TASKS:
        yield html(paragraph(f"A graph of more than {MAX_DRAWN_TASKS} tasks is not drawn here. The playground can."))
        return
    ended = _task_states(run) if run else {}
    states = {task["node"]: ended.get(task["task_id"], "none") for task in dag["tasks"]}
    lines = [_BOX.sub(lambda box: f'{box["start"]}<br/><b>{states[box["node"]]}</b>" }}', dag["mermaid"])]
    for node, state in states.items():
        colour = COLOURS.get(state, NEUTRAL)
        lines.append(f"style {node} fill:{colour},stroke:{colour},color:#fff")
    lines.append("accTitle: The tasks and their states. The table below lists them.")
    # For a front end that has no Mermaid, such as JupyterLite's prompt.
    words = [
        f"{task['task_id']}: {states[task['node']]}" + f" (after {', '.join(task['parents'])})" * bool(task["parents"])
        for task in dag["tasks"]
    ]
    yield {"text/vnd.mermaid": "\n  ".join(lines), "text/plain": "\n".join(words)}


def _task_states(run: RunView) -> dict[str, str]:
    return {event["task_id"]: event["task_state"] for event in run["events"]}


def _title(run: RunView) -> str:
    return f"{short_time(run['logical_date'] or run['run_after'])} ({run['run_type']})"


def _details(run: RunView) -> Iterator[Markup]:
    reasons = {instance_name(event): event["why"] for event in run["events"]}
    tasks = [
        [name := instance_name(task), badge(task["state"]), task["try_number"], prose(reasons.get(name, ""))]
        for task in run["tasks"][:MAX_ROWS]
    ]
    events = [
        [short_time(event["at"]), instance_name(event), badge(event["state"]), prose(event["why"])]
        for event in run["events"][:MAX_ROWS]
    ]
    logs = [
        paragraph(strong(instance_name(each)), f"try {each['try_number']}", badge(each["state"])) + listing(each["log"])
        for each in run["tries"][:MAX_ROWS]
    ]
    dates: Final = ("logical_date", "data_interval_start", "data_interval_end", "run_after", "started_at", "ended_at")
    yield folded(_counted("Why each state", run["tasks"]), table(["Task", "State", "Try", "Why"], tasks))
    yield folded(_counted("Step by step", run["events"]), table(["At", "Task", "Becomes", "Why"], events))
    yield folded(_counted("Logs", run["tries"]), *logs or [paragraph("No task had a try.")])
    yield folded("Dates, in UTC", table(dates, [[short_time(run[key]) for key in dates]]))


def _counted(title: str, items: Sized) -> str:
    return f"{title} (the first {MAX_ROWS} of {len(items):,})" if len(items) > MAX_ROWS else title

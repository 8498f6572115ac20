"""Draws the service's JSON for a notebook: a Mermaid diagram, and tables to fold out."""

import re
from collections.abc import Iterator, Sized
from typing import Final, NamedTuple

from markupsafe import Markup

from dagschool.api.html import COLOURS, NEUTRAL, Output, badge, folded, html, listing, paragraph, prose, strong, table
from dagschool.protocol.dags import DagView, Note, RunView
from dagschool.protocol.sql import TableSchema
from dagschool.simulation.view import instance_name, short_time

MAX_DRAWN_TASKS = 150
MAX_DRAWN_DAGS = 12
MAX_RUNS = 60
MAX_ROWS = 300
_BOX = re.compile(r'^(?P<start> *(?P<node>\w+)@.*)" }$', re.MULTILINE)


class _Box(NamedTuple):
    node: str
    name: str
    parents: list[str]
    state: str
    caption: str


def draw_all(view: DagView) -> Iterator[Output]:
    """The DAGs and assets with all their runs in order, and then each DAG."""
    if not (overview := view.get("overview")):
        yield from draw_runs(view)
        return
    dags = {each["dag_id"]: each for each in (view, *view.get("others", ()))}
    nodes = overview["nodes"]
    yield html(paragraph(strong(f"{overview['title']}."), prose(overview["summary"])))
    ends = ((node, node["changes"][-1]) for node in nodes)
    boxes = [_Box(node["node"], node["title"], node["parents"], end["state"], end["caption"]) for node, end in ends]
    yield from _flowchart(overview["mermaid"], boxes, "DAGs and assets")
    runs = [(dag_id, run) for dag_id in dags for run in dags[dag_id]["runs"]]
    runs.sort(key=lambda pair: pair[1]["started_at"] or pair[1]["run_after"])
    rows = [
        [dag_id, _title(run), *map(short_time, (run["started_at"], run["ended_at"])), badge(run["run_state"])]
        for dag_id, run in runs[:MAX_ROWS]
    ]
    if rows:
        yield html(folded(_counted("All runs", runs), table(["DAG", "Run", "Started", "Ended", "State"], rows)))
    shown = [node["name"] for node in nodes if node["kind"] == "dag"]
    for dag_id in shown[:MAX_DRAWN_DAGS]:
        yield from draw_runs({**dags[dag_id], "notes": []})
    more = f"These are the first {MAX_DRAWN_DAGS} DAGs. `dags` has them all."
    yield html(paragraph(prose(more)) if len(shown) > MAX_DRAWN_DAGS else "", *notes(view["notes"]))


def draw_runs(dag: DagView) -> Iterator[Output]:
    """One run on its graph. Several as a grid, under the graph of the last."""
    runs = dag["runs"]
    if len(runs) == 1:
        yield from draw_run(dag, runs[0])
        if dag["why_no_run"]:
            yield html(*_why_no_run(dag))
        return
    yield html(paragraph(strong(dag["dag_id"]), f"made {len(runs)} runs.", "The last:" if runs else ""))
    yield from _diagram(dag, runs[-1] if runs else None)
    if not runs:
        yield html(*_why_no_run(dag), *notes(dag["notes"]))
        return
    shown = runs[-MAX_RUNS:]
    tasks = [task["task_id"] for task in dag["tasks"]][:MAX_DRAWN_TASKS]
    grid = [
        [_title(run), badge(run["run_state"]), *(badge(states.get(task_id)) for task_id in tasks)]
        for run, states in zip(shown, map(_task_states, shown), strict=True)
    ]
    yield html(
        table(["Run", "State", *tasks], grid),
        paragraph(f"These are the last {MAX_RUNS}. `runs` has them all.") if len(runs) > MAX_RUNS else "",
        folded("Each run", *(folded(_title(run), _why(run), *_details(run)) for run in shown)),
        *_why_no_run(dag),
        *notes(dag["notes"]),
    )


def draw_run(dag: DagView, run: RunView) -> Iterator[Output]:
    yield html(paragraph(strong(dag["dag_id"]), _title(run), badge(run["run_state"])), _why(run))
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
    ended = _task_states(run) if run else {}
    states = ((task, ended.get(task["task_id"], "none")) for task in dag["tasks"])
    boxes = [_Box(task["node"], task["task_id"], task["parents"], state, state) for task, state in states]
    return _flowchart(dag["mermaid"], boxes, "tasks")


def _flowchart(mermaid: str, boxes: list[_Box], things: str) -> Iterator[Output]:
    if len(boxes) > MAX_DRAWN_TASKS:
        yield html(paragraph(f"A graph of more than {MAX_DRAWN_TASKS} {things} is not drawn here. The playground can."))
        return
    captions = {box.node: box.caption for box in boxes}
    lines = [_BOX.sub(lambda box: f'{box["start"]}<br/><b>{captions[box["node"]]}</b>" }}', mermaid)]
    for box in boxes:
        colour = COLOURS.get(box.state, NEUTRAL)
        lines.append(f"style {box.node} fill:{colour},stroke:{colour},color:#fff")
    lines.append(f"accTitle: The {things} and their states. The table below lists them.")
    # For a front end that has no Mermaid, such as JupyterLite's prompt.
    words = [f"{box.name}: {box.caption}" + f" (after {', '.join(box.parents)})" * bool(box.parents) for box in boxes]
    yield {"text/vnd.mermaid": "\n  ".join(lines), "text/plain": "\n".join(words)}


def _why(run: RunView) -> Markup:
    return paragraph(prose(run["why"]), *(prose(origin["why"]) for origin in [run["made_by"]] if origin))


def _why_no_run(dag: DagView) -> Iterator[Markup]:
    return (paragraph(prose(reason)) for reason in dag["why_no_run"])


def _task_states(run: RunView) -> dict[str, str]:
    return {event["task_id"]: event["task_state"] for event in run["events"]}


def _title(run: RunView) -> str:
    return f"{short_time(run['logical_date'] or run['run_after'])} ({run['run_type']})"


def _details(run: RunView) -> Iterator[Markup]:
    reasons = {instance_name(event): event["why"] for event in run["events"]}
    for wait in run["waits"]:
        reasons[instance_name(wait)] += f" {wait['why']}"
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

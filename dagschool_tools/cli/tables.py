"""Draws the reports on DAG files for a person. Text from a file is never read as markup."""

from collections.abc import Iterable
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from dagschool.engine.names import instance_name
from dagschool.simulation.view import Json, short_time
from dagschool_tools.cli.terminal import printable

MAX_ROWS = 300
_COLOURS = {"success": "green", "failed": "red", "upstream_failed": "dark_orange", "skipped": "hot_pink"}
_console = Console(markup=False, highlight=False, emoji=False)


def show(kind: str, line: Json) -> None:
    line = printable(line)
    file = line["file"]
    if "error" in line:
        Console(stderr=True).print(Text(f"{file}: {line['error']}", "red"), soft_wrap=True)
        return
    _console.print(Text.assemble((line["dag_id"], "bold"), (f"  {file}", "dim")))
    {"run": _run, "races": _races, "schedule": _schedule}[kind](line)
    for note in line.get("notes", ()):
        place = f" in {note['file']}" * (note["file"] != file) + f" on line {note['line']}" * bool(note["line"])
        _console.print(f"Note{place}: {note['message']}", style="dim" if note["kind"] == "stand_in" else "yellow")
    _console.print()


def show_drills(lines: list[Json]) -> None:
    """All the questions, and only then the answers."""
    from datetime import datetime

    from rich.syntax import Syntax

    for line in lines:
        _console.rule(line["name"])
        _console.print(Syntax(line["source"], "python", theme="ansi_dark", word_wrap=True))
        day = datetime.fromisoformat(line["logical_date"])
        _console.print(f"In the run for {day:%A %Y-%m-%d}, how does each task end, and the run?\n")
    for line in lines:
        _console.rule(f"The answer to {line['name']}")
        _table(("Task", "State", "Try"), [_task_cells(task) for task in line["tasks"]])
        _console.print(Text.assemble("The run: ", _state(line["run_state"]), "\n"))


def _run(line: Json) -> None:
    if "why_no_run" in line:
        _console.print("No run was made.", *line["why_no_run"])
        return
    _table(("Task", "State", "Try", "Why"), [(*_task_cells(task), task["why"]) for task in line["tasks"]])
    for each in line["tries"][:MAX_ROWS]:
        _console.print(
            f"Log of {instance_name(each['task_id'], each['map_index'])}, try {each['try_number']}", style="bold"
        )
        _console.print(each["log"] + "\n", style="dim", soft_wrap=True)
    _console.print(
        Text.assemble(
            f"The run for {line['logical_date'] or 'no logical date'}: ", _state(line["run_state"]), f". {line['why']}"
        )
    )


def _races(line: Json) -> None:
    outcomes = line["outcomes"]
    if len(outcomes) > 1:
        ends = [
            {instance_name(task["task_id"], task["map_index"]): task for task in outcome["tasks"]}
            for outcome in outcomes
        ]
        names = list({name: None for end in ends for name, t in end.items() if t["task_id"] in line["differing"]})
        rows = [
            (
                str(number),
                _state(outcome["run_state"]),
                Text("\n").join(_ending(name, end[name]) for name in names if name in end),
            )
            for number, (outcome, end) in enumerate(zip(outcomes, ends, strict=True), start=1)
        ]
        _table(("Result", "Run", "Tasks that differ"), rows)
    found = f"Finishing order gives {len(outcomes)} results." if len(outcomes) > 1 else "No race was found."
    _console.print(
        found, "The search is complete." if line["complete"] else "The search is incomplete: there may be more."
    )


def _schedule(line: Json) -> None:
    keys = ("logical_date", "data_interval_start", "data_interval_end", "run_after")
    rows = [[short_time(run[key]) for key in keys] for run in line["runs"]]
    if rows:
        _table(("Logical date", "Interval start", "Interval end", "Runs after"), rows, limit=len(rows))
    _console.print(f"Schedule: {line['schedule']}.", "Times are UTC." if rows else "It makes no timed runs.")


def _table(headings: Iterable[str], rows: list[Any], limit: int = MAX_ROWS) -> None:
    table = Table(box=box.SIMPLE_HEAD)
    for heading in headings:
        table.add_column(heading, overflow="fold")
    for row in rows[:limit]:
        table.add_row(*row)
    _console.print(table)
    if len(rows) > limit:
        _console.print(f"{len(rows) - limit:,} more rows are left out. --json gives them all.")


def _task_cells(task: Json) -> tuple[str, Text, str]:
    return instance_name(task["task_id"], task["map_index"]), _state(task["state"]), str(task["try_number"])


def _state(state: str | None) -> Text:
    return Text(state or "none", _COLOURS.get(state or "", ""))


def _ending(name: str, task: Json) -> Text:
    return Text.assemble(f"{name}: ", _state(task["state"]), f" (try {task['try_number']})")

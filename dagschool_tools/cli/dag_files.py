"""The commands that take DAG files: `run`, `what-if`, `races` and `schedule`."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from dagschool.errors import Refusal
from dagschool.service import Json
from dagschool_tools.cli.terminal import output_kept_clean

Files = Annotated[list[str], typer.Argument(metavar="PATH...", help="DAG files, or DAGs folders.", show_default=False)]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON line for each DAG, and nothing else.")]
LogicalDate = Annotated[
    str | None, typer.Option(metavar="ISO", help="Make a manual run for this date, not the first scheduled run.")
]
Airflow2 = Annotated[bool, typer.Option("--airflow2", help="Load and play as Airflow 2.11.")]
EitherVersion = Annotated[
    bool | None,
    typer.Option("--airflow2/--airflow3", help="The version. Otherwise 3.4, or 2.11 for a file that loads only there."),
]


def _tasks(help: str) -> Any:
    return typer.Option(metavar="TASK", help=f"{help} Can be repeated.", show_default=False)


def run(
    files: Files,
    logical_date: LogicalDate = None,
    clear: Annotated[list[str] | None, _tasks("After the run, clear exactly this task and run on.")] = None,
    warehouse: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="A SQL script that fills the warehouse first.")
    ] = None,
    scenario_file: Annotated[
        Path | None,
        typer.Option("--scenario", exists=True, dir_okay=False, help="A JSON scenario to play. Every run is reported."),
    ] = None,
    airflow2: Airflow2 = False,
    as_json: AsJson = False,
) -> None:
    """Run each DAG's task code. Like `python FILE`, this can do all that you can: run only files that you trust."""
    from dagschool_tools.cli import reports

    scenario = read_object(scenario_file) if scenario_file else {}
    scenario |= {key: value for key, value in {"logical_date": logical_date, "airflow2": airflow2}.items() if value}
    if clear:
        scenario["steps"] = [*scenario.get("steps", ()), {"clear": clear, "exactly": True}]
    if warehouse:
        scenario["warehouse"] = warehouse.read_text("utf-8-sig", errors="replace")
    report = reports.every_run if scenario_file else reports.first_run_of_each
    _report(files, as_json, "run", scenario, partial(report, explained=not as_json))


def read_object(file: Path) -> Json:
    try:
        read = json.loads(file.read_bytes())
    except ValueError as error:
        raise Refusal(f"{file} is not valid JSON: {error}.") from None
    if not isinstance(read, dict):
        raise Refusal(f"{file} must hold a JSON object, in curly brackets.")
    return read


def what_if(
    files: Files,
    fail: Annotated[list[str] | None, _tasks("Suppose that this task fails.")] = None,
    skip: Annotated[list[str] | None, _tasks("Suppose that this task skips.")] = None,
    choose: Annotated[
        list[str] | None,
        typer.Option(metavar="BRANCH=TASK,...", help="What a branch follows. Nothing after = stops a short circuit."),
    ] = None,
    length: Annotated[list[str] | None, typer.Option(metavar="TASK=N", help="A mapped task's length.")] = None,
    dag: Annotated[str | None, typer.Option(metavar="ID", help="Only this DAG, if a file has several.")] = None,
    logical_date: LogicalDate = None,
    airflow2: EitherVersion = None,
    as_json: AsJson = False,
) -> None:
    """Propagate states, with stand-ins for what is not installed, and call no task code.

    The file's top level still runs, as under `python FILE`.
    """
    from dagschool_tools.cli import reports

    if both := sorted({*(fail or ())} & {*(skip or ())}):
        raise Refusal(f"{both[0]} cannot both fail and skip. Give it to --fail or to --skip.")
    scenario = {
        "what_if": True,
        "stand_ins": True,
        "dag": dag,
        "airflow2": airflow2,
        "logical_date": logical_date,
        "fail": fail or [],
        "skip": skip or [],
        "choose": {name: [task for task in tasks.split(",") if task] for name, tasks in _pairs(choose)},
        "lengths": {name: int(count) if count.isdecimal() else count for name, count in _pairs(length)},
    }
    _report(files, as_json, "run", scenario, partial(reports.first_run_of_each, explained=not as_json))


def races(files: Files, logical_date: LogicalDate = None, airflow2: Airflow2 = False, as_json: AsJson = False) -> None:
    """Find every result that finishing order can give. This runs the task code many times, as `run` does once."""
    from dagschool_tools.cli import reports

    _report(files, as_json, "races", {"logical_date": logical_date, "airflow2": airflow2}, reports.races)


def schedule(
    files: Files,
    count: Annotated[int, typer.Option(min=1, max=10_000, help="How many runs to list.")] = 10,
    airflow2: EitherVersion = None,
    as_json: AsJson = False,
) -> None:
    """List the first runs from start_date, past today too. The file's top level runs, as under `python FILE`."""
    from dagschool_tools.cli import reports

    scenario = {"stand_ins": True, "airflow2": airflow2}
    _report(files, as_json, "schedule", scenario, lambda bag, _: reports.schedules(bag, count))


def _pairs(options: list[str] | None) -> Iterator[tuple[str, str]]:
    for option in options or ():
        name, equals, value = option.partition("=")
        if not equals:
            raise Refusal(f"Write {option!r} as NAME=VALUE.")
        yield name, value


def _report(files: list[str], as_json: bool, table: str, scenario: Json, answer: Callable[..., Iterator[Json]]) -> None:
    """A file that is refused does not stop the others, but makes the exit code 1."""
    from dagschool_tools.cli import reports

    refused = False
    for file in files:
        with output_kept_clean():
            lines = list(reports.lines_for(file, scenario, answer))
        for line in lines:
            refused |= "error" in line
            if as_json:
                print(json.dumps(line), flush=True)
            else:
                from dagschool_tools.cli import tables

                tables.show(table, line)
    raise typer.Exit(refused)

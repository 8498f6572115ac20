"""`dagschool check` for learners and `dagschool verify` for authors."""

import json
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dagschool.errors import Refusal

if TYPE_CHECKING:
    from dagschool.catalogue import Exercise
    from dagschool.grading.verdict import Table, Verdict

COLOURS = {"pass": "green", "fail": "red", "error": "yellow"}


def check(
    exercise: Annotated[str, typer.Argument(help="The exercise's id, such as run-health.")],
    files: Annotated[list[str], typer.Argument(help="Answers: a DAG file, a query, or YAML for the other kinds.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON for each file.")] = False,
) -> None:
    """Grade answers to an exercise. A DAG file is run as Python would run it, so check only code that you trust."""
    from dagschool.catalogue import load_exercise

    loaded = load_exercise(exercise)
    passed = True
    for file in files:
        verdict = _grade_file(loaded, Path(file))
        passed &= verdict["verdict"] == "pass"
        if as_json:
            print(json.dumps({"file": file} | {key: part for key, part in verdict.items() if key != "replay"}))
        else:
            _show(file, verdict)
    raise typer.Exit(0 if passed else 1)


def verify(
    names: Annotated[list[str] | None, typer.Argument(help="Exercises, lessons or parts. All otherwise.")] = None,
    mutants: Annotated[bool | None, typer.Option(help="Mutate each solution too. On if names are given.")] = None,
    messages: Annotated[bool, typer.Option("--messages", help="Show what each wrong answer is told.")] = False,
    root: Annotated[Path, typer.Option(help="The checkout.", show_default=False)] = Path(__file__).parents[2],
) -> None:
    """Check the course's exercises and lessons, for authors."""
    if not find_spec("markdown"):
        raise Refusal("Verifying draws the lessons, so it needs a checkout. Run `make site` there, then verify.")
    from dagschool.engine.explain import counted
    from dagschool.grading import KINDS
    from dagschool.grading.beliefs import BELIEFS
    from dagschool_tools.course.verify_course import verify_course

    result = verify_course(root, names or [], bool(names) if mutants is None else mutants)
    for exercise_id, found in result.exercises.items() if messages else ():
        for name, message in found.messages.items():
            typer.echo(f"{typer.style(f'{exercise_id}, {name}', bold=True)}: {message}")
    for place, fault in result.faults:
        typer.echo(f"{typer.style(place, fg='red', bold=True)}: {fault}")
    kinds = ", ".join(f"{result.kinds[kind]} {kind}" for kind in KINDS)
    typer.echo(f"{counted(result.lessons, 'lesson')} and {counted(len(result.exercises), 'exercise')}: {kinds}.")
    if names:
        typer.echo(f"Beliefs exposed: {', '.join(sorted(result.beliefs)) or 'none'}.")
    else:
        unexposed = [belief for belief in BELIEFS if belief not in result.beliefs]
        typer.echo(f"Beliefs that no exercise exposes: {', '.join(unexposed) or 'none'}.")
    typer.secho(f"{counted(len(result.faults), 'fault')}.", fg="red" if result.faults else "green")
    raise typer.Exit(1 if result.faults else 0)


def _grade_file(exercise: "Exercise", file: Path) -> "Verdict":
    from dagschool.catalogue import read_answer
    from dagschool.grading import grade

    try:
        return grade(exercise.check, read_answer(exercise, file))
    except Refusal as refusal:
        return {"verdict": "error", "message": str(refusal)}


def _show(file: str, verdict: "Verdict") -> None:
    line = verdict.get("problem", {}).get("line")
    label = typer.style(verdict["verdict"], fg=COLOURS[verdict["verdict"]], bold=True)
    typer.echo(f"{label} {file}{f':{line}' if line else ''}\n{verdict['message']}")
    if "advice" in verdict:
        typer.echo(verdict["advice"])
    if belief := verdict.get("belief"):
        typer.echo(f'A common belief: "{belief["belief"]}" {belief["truth"]}')
    if rows := verdict.get("rows"):
        for table in (*rows["inputs"], rows["expected"], rows["actual"]):
            _show_table(table)


def _show_table(table: "Table") -> None:
    from rich.console import Console
    from rich.table import Table as Drawn
    from rich.text import Text

    caption = f"and {table['omitted']} more" if table.get("omitted") else "" if table["rows"] else "no rows"
    drawn = Drawn("", title=Text(table["title"]), title_justify="left", caption=caption)
    for column in table["columns"]:
        drawn.add_column(Text(column), overflow="fold")
    for index, row in enumerate(table["rows"]):
        marked = index in table["marked"]
        cells = (Text("NULL" if cell is None else str(cell)) for cell in row)
        drawn.add_row("≠" if marked else "", *cells, style="red" if marked else None)
    Console().print(drawn)

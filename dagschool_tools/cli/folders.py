"""The commands that read a whole DAGs folder and call no task code: `review` and `upgrade`."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from dagschool.service import Json
from dagschool_tools.cli.dag_files import AsJson, EitherVersion, Files, read_object
from dagschool_tools.cli.terminal import output_kept_clean, printable

Variables = Annotated[
    Path | None,
    typer.Option(exists=True, dir_okay=False, help="A JSON file of Variables, as `airflow variables export` writes."),
]


def review(paths: Files, airflow2: EitherVersion = None, variables: Variables = None, as_json: AsJson = False) -> None:
    """Find failures that leave a run green, skipped joins, races and wrong dates. Exits with 1 if there is one.

    Each file's top level runs, as under `python FILE`.
    """
    lines = _print("review", paths, {"airflow2": airflow2, "variables": _read_variables(variables)}, as_json)
    if not as_json and any(line.get("findings") for line in lines):
        print("`dagschool serve` has the lessons. If a finding is meant, end its line with: # dagschool: ignore[KIND]")
    raise typer.Exit(any("error" in line or line.get("findings") for line in lines))


def upgrade(paths: Files, variables: Variables = None, as_json: AsJson = False) -> None:
    """Play each DAG as Airflow 2.11 and as 3.4, and say what changes.

    Each file's top level runs, as under `python FILE`.
    """
    from dagschool.migration import LIMITS_NOTE

    lines = _print("upgrade", paths, {"variables": _read_variables(variables)}, as_json)
    if not as_json:
        print(LIMITS_NOTE)
    raise typer.Exit(any("error" in line for line in lines))


def _read_variables(file: Path | None) -> dict[str, str]:
    """An export holds JSON values as they are, and wraps a value that has a description."""
    exported = read_object(file) if file else {}
    values = {
        key: each["value"] if isinstance(each, dict) and each.keys() == {"value", "description"} else each
        for key, each in exported.items()
    }
    return {key: value if isinstance(value, str) else json.dumps(value) for key, value in values.items()}


def _print(question: Literal["review", "upgrade"], paths: list[str], scenario: Json, as_json: bool) -> list[Json]:
    from dagschool.api.report_text import report_text
    from dagschool.api.reports import report_lines

    with output_kept_clean():
        lines = report_lines(question, paths, scenario, _with_progress)
    if as_json:
        print(*(f"{json.dumps(line)}\n" for line in lines), sep="", end="")
        return lines
    for text, style in report_text(lines):
        colour = style if style not in ("", "bold", "dim") else None
        typer.secho(printable(text), fg=colour, bold=style == "bold", dim=style == "dim")
    return lines


def _with_progress(work: Iterable[Any]) -> Iterable[Any]:
    with typer.progressbar(work, show_pos=True, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        yield from bar

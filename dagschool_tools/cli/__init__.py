"""The `dagschool` command. Commands import what they need when called, so that each starts quickly."""

import typer

from dagschool.errors import Refusal
from dagschool_tools.cli import dag_files, drill, exercises, serve

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(serve.serve)
app.command()(dag_files.run)
app.command()(dag_files.what_if)
app.command()(dag_files.races)
app.command()(dag_files.schedule)
app.command()(exercises.check)
app.command()(drill.drill)
app.command()(exercises.verify)


@app.callback()
def about() -> None:
    """Learn how a pipeline orchestrator behaves."""


def main() -> None:
    try:
        app()
    except Refusal as refusal:
        typer.secho(str(refusal), fg="red", err=True)
        raise SystemExit(2) from None

"""The `dagschool` command. Commands import what they need when called, so that each starts quickly."""

from typing import Any

import typer
from typer.core import TyperGroup

from dagschool.errors import Refusal
from dagschool_tools.cli import dag_files, drill, exercises, folders, serve
from dagschool_tools.cli.terminal import printable


class _Commands(TyperGroup):
    """A refusal ends any command with its message, and no traceback."""

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            typer.secho(printable(str(refusal)), fg="red", err=True)
            raise typer.Exit(2) from None


app = typer.Typer(cls=_Commands, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(serve.serve)
app.command()(dag_files.run)
app.command()(dag_files.what_if)
app.command()(dag_files.races)
app.command()(dag_files.schedule)
app.command()(folders.review)
app.command()(folders.upgrade)
app.command()(exercises.check)
app.command()(drill.drill)
app.command()(exercises.verify)


@app.callback()
def about() -> None:
    """Learn how a pipeline orchestrator behaves."""


def main() -> None:
    app()

"""The `dagschool` command. Commands import what they need when called, so that each starts quickly."""

import typer

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def about() -> None:
    """Learn how a pipeline orchestrator behaves."""


def main() -> None:
    app()

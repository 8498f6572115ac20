"""The `drill` command."""

import json
from typing import Annotated

import typer

from dagschool.errors import Refusal

MAX_DRILLS = 10_000


def drill(
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same drills everywhere.")],
    count: Annotated[int, typer.Option(min=1, max=MAX_DRILLS, help="How many to make.")] = 1,
    level: Annotated[int | None, typer.Option(min=1, max=3, help="Without it, the levels are mixed.")] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one JSON line for each drill, and nothing else.")
    ] = False,
) -> None:
    """Make predict-the-states questions: real DAG files, with what running each one gives."""
    from dagschool import drills
    from dagschool.drills.names import MAX_DIGITS
    from dagschool.simulation import simulate
    from dagschool.simulation.view import result_view

    if len(str(seed)) > MAX_DIGITS:
        raise Refusal(f"A seed has at most {MAX_DIGITS} digits.")
    lines = []
    for name in drills.series("states", seed, count, level):
        check = drills.make(name).check
        (run,) = simulate(check["source"], check["scenario"]).runs
        line = {"name": str(name), "level": name.level, "dag_id": run.graph.dag_id, "source": check["source"]}
        line |= {"logical_date": check["scenario"]["logical_date"], **result_view(run)}
        if as_json:
            print(json.dumps(line))
        else:
            lines.append(line)
    if lines:
        from dagschool_tools.cli import tables

        tables.show_drills(lines)

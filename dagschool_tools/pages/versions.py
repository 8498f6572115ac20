"""Finds the blocks whose result differs between Airflow 3 and Airflow 2, so that a page can offer a switch."""

from dagschool.errors import Refusal
from dagschool.service import Json, handle
from dagschool_tools.pages.blocks import Block


def other_version(block: Block, request: Json, own: Json | None = None) -> Json | None:
    """The response under the version that the request does not ask for, if the block should offer it.

    `own` is the response to the request itself, if the caller has it.
    """
    wanted = block.options.get("versions")
    if not isinstance(wanted, bool | None):
        raise Refusal("Write `versions: true` or `versions: false`, or leave it out.", block.line)
    if wanted is False:
        return None
    scenario = request["scenario"]
    other = handle(request | {"scenario": scenario | {"airflow2": not scenario.get("airflow2")}})
    if wanted:
        return other
    if "error" in other:  # such as a feature that only one version has
        return None
    return other if _result(other) != _result(own or handle(request)) else None


def _result(response: Json) -> list[object]:
    """The date of a lone run counts only where a task prints it, or nearly every DAG would differ."""
    views = response.get("dags") or response.get("outcomes") or [response]
    return [
        (
            dag["dag_id"],
            len(dag["runs"]) > 1 and run["logical_date"],
            run["run_state"],
            [(task["task_id"], task["state"]) for task in run["tasks"]],
            sorted(attempt["log"] for attempt in run["tries"]),
        )
        for view in views
        for dag in (view, *view.get("others", ()))
        for run in dag.get("runs", ())
    ]

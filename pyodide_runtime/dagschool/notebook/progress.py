"""Tells JupyterLite's page of each passed exercise. `web/progress/from-notebooks.ts` saves it as progress."""

from importlib import import_module
from typing import Any

from dagschool.api import Verdict


def report_pass(cell: Any) -> None:
    if cell is not None and isinstance(cell.result, Verdict) and cell.result:
        channel = import_module("js").BroadcastChannel.new("dagschool-passes")
        channel.postMessage(cell.result.exercise_id)
        channel.close()

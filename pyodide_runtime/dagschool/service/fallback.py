"""Lets a cell's code run when the learner has replaced the DAG that the cell's scenario was written for."""

from collections.abc import Callable
from typing import TypeVar, cast

from dagschool.errors import Refusal
from dagschool.protocol.dags import CellReply, CellRequest
from dagschool.protocol.scenario import Scenario

_KEYS_FOR_ANY_DAG = ("what_if", "stand_ins", "airflow2", "warehouse", "variables", "pools")


Reply = TypeVar("Reply", bound=CellReply)


def with_scenario_fallback(play: Callable[[str, Scenario], Reply], request: CellRequest) -> Reply:
    """If `edited` code is refused under its scenario and runs without it, give that result and say why."""
    scenario = request.get("scenario") or {}
    try:
        return play(request["source"], scenario)
    except Refusal as refusal:
        general = cast(Scenario, {key: value for key, value in scenario.items() if key in _KEYS_FOR_ANY_DAG})
        if not request.get("edited") or refusal.line or general == scenario:  # A line blames the code.
            raise
        reason = str(refusal)
    reply = play(request["source"], general)
    reply["fallback"] = {"reason": reason, "scenario": general}
    return reply

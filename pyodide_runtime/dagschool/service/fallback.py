"""Lets a cell's code run when the learner has replaced the DAG that the cell's scenario was written for."""

from collections.abc import Callable
from functools import wraps

from dagschool.errors import Refusal
from dagschool.service import Json

_FIT_ANY_DAG = ("what_if", "stand_ins", "airflow2", "warehouse", "variables", "pools")


def with_scenario_fallback(answer: Callable[[Json], Json]) -> Callable[[Json], Json]:
    """If `edited` code is refused under its scenario and runs without it, give that result and say why."""

    def attempt(request: Json) -> Json:
        try:
            return answer(request)
        except Refusal as refusal:
            return {"error": refusal.as_problem()}

    @wraps(answer)
    def answer_or_fall_back(request: Json) -> Json:
        if not request.get("edited"):
            return answer(request)
        response, scenario = attempt(request), request.get("scenario") or {}
        general = {key: scenario[key] for key in _FIT_ANY_DAG if key in scenario}
        if "error" not in response or response["error"]["line"] or general == scenario:  # A line blames the code.
            return response
        retried = attempt(request | {"scenario": general})
        fallback = {"reason": response["error"]["message"], "scenario": general}
        return retried if "error" in retried else retried | {"fallback": fallback}

    return answer_or_fall_back

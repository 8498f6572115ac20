"""Runs a Python cell, and then each DAG that it defines."""

from dagschool.errors import Refusal
from dagschool.sdk.loader import MOST_OUTPUT_CHARACTERS
from dagschool.sdk.output import Transcript
from dagschool.service import Json
from dagschool.service.limits import within_limits
from dagschool.simulation import load_for, simulate_each


def answer(request: Json) -> Json:
    scenario, output = request.get("scenario") or {}, Transcript(MOST_OUTPUT_CHARACTERS)
    try:
        with within_limits():
            file = load_for(request["source"], scenario, output=output)
            simulations = simulate_each(file, scenario)
    except Refusal as refusal:
        return {"stdout": str(output), "error": refusal.as_problem()}  # what was printed before the error still helps
    dags = [simulation.view() for simulation in simulations]
    return {"stdout": str(output), "value": None if dags else file.value, "dags": dags}

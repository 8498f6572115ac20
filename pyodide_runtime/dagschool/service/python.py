"""Runs a Python cell, and then each DAG that it defines."""

from dagschool.errors import Refusal
from dagschool.loading.loader import MAX_OUTPUT_CHARACTERS
from dagschool.loading.output import CappedOutput
from dagschool.service import Json
from dagschool.service.fallback import with_scenario_fallback
from dagschool.service.limits import within_limits
from dagschool.simulation import load_for, simulate_each


@with_scenario_fallback
def answer(request: Json) -> Json:
    scenario, output = request.get("scenario") or {}, CappedOutput(MAX_OUTPUT_CHARACTERS)
    try:
        with within_limits():
            bag = load_for(request["source"], scenario, output=output)
            simulations = simulate_each(bag, scenario)
    except Refusal as refusal:
        return {"stdout": str(output), "error": refusal.as_problem()}  # what was printed before the error still helps
    dags = [simulation.view() for simulation in simulations]
    return {"stdout": str(output), "value": None if dags else bag.files[0].value, "dags": dags}

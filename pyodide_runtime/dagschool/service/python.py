"""Runs a Python cell, and then each DAG that it defines."""

from dagschool.errors import Refusal
from dagschool.sdk.loader import MOST_OUTPUT_CHARACTERS
from dagschool.sdk.output import Transcript
from dagschool.service import Json
from dagschool.service.limits import within_limits
from dagschool.simulation import Simulation, load_for


def answer(request: Json) -> Json:
    scenario, output = request.get("scenario") or {}, Transcript(MOST_OUTPUT_CHARACTERS)
    try:
        with within_limits():
            file = load_for(request["source"], scenario, output=output)
            if file.guest.uncalled and not file.dags:
                file.pick()  # refuses, with the advice to call the function
            dag_ids = [scenario["dag"]] if "dag" in scenario else [dag.dag_id for dag in file.dags]
            simulations = [Simulation(file, scenario | {"dag": dag_id}) for dag_id in dag_ids]
    except Refusal as refusal:
        return {"stdout": str(output), "error": refusal.as_problem()}  # what was printed before the error still helps
    dags = [simulation.view() for simulation in simulations]
    return {"stdout": str(output), "value": None if dags else file.value, "dags": dags}

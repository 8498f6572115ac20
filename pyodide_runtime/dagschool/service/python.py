"""Runs a Python cell, and then the DAGs or the tests that it defines."""

from dagschool.errors import Refusal
from dagschool.loading.loader import MAX_OUTPUT_CHARACTERS
from dagschool.loading.output import CappedOutput
from dagschool.loading.unit_tests import run_tests
from dagschool.protocol.dags import CellRequest, PythonReply, UnderTest
from dagschool.protocol.scenario import Scenario
from dagschool.service.fallback import with_scenario_fallback
from dagschool.service.limits import within_limits
from dagschool.simulation import load_for, simulate_cell


def answer(request: CellRequest) -> PythonReply:
    if "under_test" in request:
        return _test(request["source"], request["under_test"])
    return with_scenario_fallback(_play, request)


def _test(tests: str, under_test: UnderTest) -> PythonReply:
    output = CappedOutput(MAX_OUTPUT_CHARACTERS)
    with within_limits():
        results = run_tests(tests, under_test["module"], under_test["source"], output)
    return {"stdout": str(output) + "".join(f"{result}\n" for result in results), "value": None, "dags": []}


def _play(source: str, scenario: Scenario) -> PythonReply:
    output = CappedOutput(MAX_OUTPUT_CHARACTERS)
    try:
        with within_limits():
            bag = load_for(source, scenario, output=output)
            simulation = simulate_cell(bag, scenario)
    except Refusal as refusal:
        refusal.partial_reply = {"stdout": str(output)}
        raise
    dags = [simulation.view()] if simulation else []
    return {"stdout": str(output), "value": None if dags else bag.files[0].value, "dags": dags}

"""Plays a file through one scenario."""

from dagschool.protocol.dags import DagView, SimulateRequest
from dagschool.service.limits import within_limits
from dagschool.simulation import simulate


def answer(request: SimulateRequest) -> DagView:
    with within_limits():
        simulation = simulate(request["source"], request.get("scenario"))
    return simulation.of_dag(request.get("open")).view()

"""Plays one DAG through one scenario."""

from dagschool.protocol.dags import DagView
from dagschool.protocol.scenario import DagRequest
from dagschool.service.limits import within_limits
from dagschool.simulation import simulate


def answer(request: DagRequest) -> DagView:
    with within_limits():
        simulation = simulate(request["source"], request.get("scenario"))
    return simulation.view()

"""Plays a file through one scenario."""

from dagschool.protocol.dags import DagView, SimulateRequest
from dagschool.service.projects import limits_of, project_of
from dagschool.simulation import simulate


def answer(request: SimulateRequest) -> DagView:
    with limits_of(request):
        simulation = simulate(project_of(request), request.get("scenario"))
    return simulation.of_dag(request.get("open")).view()

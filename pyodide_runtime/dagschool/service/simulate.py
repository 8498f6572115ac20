"""Plays one DAG through one scenario."""

from dagschool.service import Json
from dagschool.service.limits import within_limits
from dagschool.simulation import simulate


def answer(request: Json) -> Json:
    with within_limits():
        simulation = simulate(request["source"], request.get("scenario"))
    return simulation.view()

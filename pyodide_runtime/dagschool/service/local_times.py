"""Reads times on the wall clock of a DAG's own zone."""

from dagschool.protocol.playground import LocalTimesReply, LocalTimesRequest
from dagschool.service.playground import load_request, zone_of
from dagschool.service.projects import limits_of
from dagschool.service.timeline import local_time


def answer(request: LocalTimesRequest) -> LocalTimesReply:
    with limits_of(request):
        bag, scenario = load_request(request)
    zone = zone_of(bag.pick(scenario.get("dag")))
    return {"instants": [local_time(text, zone, "date").isoformat() for text in request["times"]]}

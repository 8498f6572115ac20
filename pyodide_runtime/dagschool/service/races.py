"""Gives one replay for each result that finishing order can give."""

from dagschool.protocol.dags import CellRequest, RacesReply
from dagschool.protocol.scenario import Scenario
from dagschool.service.fallback import with_scenario_fallback
from dagschool.service.limits import within_limits
from dagschool.simulation import find_races

MAX_EVENTS = 30_000  # a reader is waiting
MAX_REPLAYS = 12


def answer(request: CellRequest) -> RacesReply:
    return with_scenario_fallback(_play, request)


def _play(source: str, scenario: Scenario) -> RacesReply:
    with within_limits():
        races = find_races(source, scenario, max_events=MAX_EVENTS)
    return {
        "outcomes": [outcome.view() for outcome in races.outcomes[:MAX_REPLAYS]],
        "complete": races.complete and len(races.outcomes) <= MAX_REPLAYS,
        "differing": races.differing,
    }

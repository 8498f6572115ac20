"""Makes the drill that has a given name, or one of a kind and a level from a seed."""

from typing import cast

from dagschool.drills import for_page
from dagschool.drills.names import Name, random_name
from dagschool.protocol.drills import Drill, NamedDrillRequest, RandomDrillRequest


def answer(request: NamedDrillRequest | RandomDrillRequest) -> Drill:
    if "name" in request:
        return for_page(Name.read(cast(NamedDrillRequest, request)["name"]))
    return for_page(random_name(request.get("kind"), request["level"], request["seed"]))

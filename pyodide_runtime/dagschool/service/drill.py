"""Makes the drill that has a given name, or one of a kind and a level from a seed."""

from dagschool.drills import for_page
from dagschool.drills.names import Name, random_name
from dagschool.service import Json


def answer(request: Json) -> Json:
    if "name" in request:
        return for_page(Name.read(request["name"]))
    return for_page(random_name(request.get("kind"), request["level"], request["seed"]))

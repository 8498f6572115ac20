"""Makes the drill that has a given name, or one of a kind and a level from a seed."""

from dagschool.drills import KINDS, VERSION, Name, for_page
from dagschool.drills.dice import Dice
from dagschool.service import Json


def answer(request: Json) -> Json:
    if "name" in request:
        return for_page(Name.read(request["name"]))
    seed = request.get("seed")
    kind = request.get("kind") or Dice(f"kind-{seed}").pick(list(KINDS))
    return for_page(Name.read(f"v{VERSION}-{kind}-{request.get('level')}-{seed}"))

"""A sample of drills, as cases."""

from dagschool import drills
from dagschool.drills.ideas import IDEAS
from tests.conformance.cases import Case


def drill_cases(seed, count):
    """What `dagschool drill` prints for this seed and count, and then one drill on each idea."""
    names = drills.series("states", seed, count) + [drills.series(idea, seed, 1)[0] for idea in IDEAS]
    for name in names:
        check = drills.make(name).check
        right = next((choice["replay"] for choice in check.get("choices", ()) if choice["right"]), {})
        played = check | right  # A rule drill's own source has a blank in it.
        yield Case(str(name), played["source"], played["scenario"])

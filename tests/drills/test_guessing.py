"""Someone who does not read a drill gets its run state right about half of the time, wherever the drill comes up."""

import re

import pytest

from dagschool import drills
from dagschool.drills import LEVELS, Name
from dagschool.drills.assessments import plan
from dagschool.drills.ideas import IDEAS
from dagschool.drills.names import BALANCED_PREFIX, SUBJECTS, random_name
from dagschool.drills.review_schedule import schedule
from dagschool.grading import checker

GUESSES = {
    "always success": lambda code: False,
    "always failed": lambda code: True,
    "failed if the code raises": lambda code: "raise " in code,
    "failed if it raises more than a skip": lambda code: bool(re.search("raise (?!AirflowSkip)", code)),
}


def assessment(name, seed):
    return [each["drill"] for each in plan(name, seed, dict.fromkeys(("sql", "dag", "blank"), "x")) if "drill" in each]


def review(seed):
    return [each["drill"] for each in schedule({idea: {"missed": 0, "right": []} for idea in IDEAS}, 0, seed)["ideas"]]


PLACES = {
    "drills": lambda: [random_name(None, LEVELS[seed % 3], seed) for seed in range(450)],
    "diagnostic": lambda: [name for seed in range(22) for name in assessment("diagnostic", seed)],
    "mock": lambda: [name for seed in range(40) for name in assessment("mock", seed)],
    "review": lambda: [name for seed in range(11) for name in review(seed)],
}


def shares_right(names):
    checks = [drills.make(name).check for name in map(Name.read, names) if name.kind in ("states", "together")]
    asked = [
        (each["source"], checker("states").solution(each)["run_state"]) for each in checks if each["kind"] == "states"
    ]
    return {
        name: sum(state == ("failed" if says_failed(code) else "success") for code, state in asked) / len(asked)
        for name, says_failed in GUESSES.items()
    }


@pytest.mark.parametrize("place", PLACES)
def test_no_blind_guess_does_much_better_than_chance(place):
    assert max(shares_right(PLACES[place]()).values()) < 0.62


def test_the_measure_catches_a_subject_that_always_ends_alike():
    assert shares_right(Name("green-is-clean", 1, seed) for seed in range(5))["always success"] == 1


@pytest.mark.parametrize(
    "subject", [each for each in SUBJECTS if each.startswith(BALANCED_PREFIX) and each != "even-together"]
)
def test_each_subject_can_end_either_way_at_every_level(subject):
    for level in LEVELS:
        by_state = {name.run_state: name for name in drills.series(subject, 1, 12, level)}
        assert len(by_state) == 2
        for state, name in by_state.items():
            assert drills.for_page(name)["exercise"]["solution"]["run_state"] == state

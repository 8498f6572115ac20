"""The mutation test: a check is strong enough if it notices each small change to its own solution."""

import json
from collections import Counter
from collections.abc import Iterator
from importlib import import_module
from typing import Any

from dagschool.catalogue import Exercise
from dagschool.grading import grade

# Each has a module `mutate_KIND` whose `mutants(check)` yields names and answers. Other kinds have one right answer.
MUTATED_KINDS = ("dag", "sql", "clear", "tests")


def mutants(exercise: Exercise) -> dict[str, Any]:
    """Each changed solution by its name. A name that comes again gets a number."""
    if exercise.kind not in MUTATED_KINDS:
        return {}
    seen: Counter[str] = Counter()
    named = {}
    for name, answer in import_module(f"{__package__}.mutate_{exercise.kind}").mutants(exercise.check):
        seen[name] += 1
        named[name if seen[name] == 1 else f"{name} ({seen[name]})"] = answer
    return named


def mutation_faults(exercise: Exercise) -> Iterator[str]:
    all_mutants, listed = mutants(exercise), exercise.tests["equivalent"]
    passing = [name for name, answer in all_mutants.items() if grade(exercise.check, answer)["verdict"] == "pass"]
    if unexplained := [name for name in passing if not str(listed.get(name) or "").strip()]:
        yield (
            "These mutants of the solution pass. Strengthen the check until they fail. If one is a right answer too, "
            "list it under `equivalent` with the reason:\n"
            + "\n".join(f"  {json.dumps(name)}:" for name in unexplained)
        )
    for name in listed:
        if name not in passing:
            state = "the check rejects it" if name in all_mutants else "there is no such mutant"
            yield f"{name!r} is listed under `equivalent`, but {state}. Remove it."

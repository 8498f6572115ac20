"""Small changes to the steps that solve a clearing exercise. If one that does less passes, the solution is wasteful."""

from collections.abc import Iterator

from dagschool.grading.verdict import Json


def mutants(check: Json) -> Iterator[tuple[str, list[Json]]]:
    steps = check["solution"]
    for place, step in enumerate(steps):
        changes: dict[str, list[Json]] = {"dropped": []}
        if len(tasks := step.get("clear", ())) > 1:
            changes |= {f"without {task}": [step | {"clear": [t for t in tasks if t != task]}] for task in tasks}
        if step.get("downstream"):
            changes["without its downstream"] = [step | {"downstream": False}]
        for name, replacement in changes.items():
            yield f"step {place + 1}: {name}", [*steps[:place], *replacement, *steps[place + 1 :]]

"""A short cut to a race, for graphs too large to play in every order."""

from collections.abc import Iterator

from dagschool.engine.ordered_scheduler import Moves
from dagschool.engine.run import Run
from dagschool.simulation import Simulation, simulate

MAX_ORDERS = 4


def likely_orders(usual: Simulation, suspects: set[str]) -> Iterator[Simulation]:
    """The same scenario, with each side of a suspect's disagreeing parents let through first."""
    graph, run = usual.graph, usual.runs[0]
    sides = [
        parent
        for task in graph.tasks.values()
        if task.task_id in suspects
        for parent in {run.state_of(parent): parent for parent in task.parents}.values()
    ]
    for parent in list(dict.fromkeys(sides))[:MAX_ORDERS]:
        yield _finishing_first(usual, graph.upstream(parent) | {parent})


def _finishing_first(usual: Simulation, early: set[str]) -> Simulation:
    order: list[str] = []

    def choose(moves: Moves, _: list[Run]) -> str:
        first = (name for name, instance in moves.items() if not instance or instance.task.task_id in early)
        order.append(next(first, next(iter(moves))))
        return order[-1]

    outcome = simulate(usual.deployment.bag, usual.scenario, choose)
    outcome.scenario = {**usual.scenario, "order": order}
    return outcome

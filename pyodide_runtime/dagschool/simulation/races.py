"""Finds every result that the order of finishing can give.

Task code has side effects, so no state can be copied: each order is played afresh from the start. Three things keep
that affordable. Only tasks that lead to a contested one are reordered. A position that was seen is not explored
again. And the search stops at a fixed amount of work, in which case it says that it is incomplete.
"""

from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from pathlib import Path

from dagschool.engine.contests import contested, unordered
from dagschool.engine.ordered import PASS, Moves
from dagschool.engine.run import Run
from dagschool.simulation.scenario import Json
from dagschool.simulation.simulation import Simulation, load_for

MOST_EVENTS = 300_000  # over all the orders played

Result = tuple[Hashable, ...]


@dataclass
class Races:
    outcomes: list[Simulation]  # the first is what tries of equal length give
    complete: bool
    events: int  # the work that the search took

    @property
    def differing(self) -> list[str]:
        """The tasks that do not end alike in every outcome."""

        def ends(outcome: Simulation, task_id: str) -> Result:
            return tuple((i.state, i.try_number) for run in outcome.runs for i in run.instances.get(task_id, ()))

        tasks = self.outcomes[0].graph.tasks
        return [task_id for task_id in tasks if len({ends(outcome, task_id) for outcome in self.outcomes}) > 1]


def find_races(
    source: str,
    scenario: Json | None = None,
    path: Path | None = None,
    most_events: int = MOST_EVENTS,
    aspect: Callable[[Simulation], Hashable] = lambda _: None,
) -> Races:
    """Two results differ if their states do, or their `aspect`."""
    plain = {key: value for key, value in (scenario or {}).items() if key != "order"}
    unchanging = load_for(source, plain, path) if plain.get("what_if") else None  # no task code runs in it
    search = _Search(
        lambda walk: Simulation(unchanging or load_for(source, plain, path), plain, walk), most_events, aspect
    )
    complete = search.run()
    first = next(iter(search.outcomes.values()))
    # The orders that are played hold one try at a time, and what fail_fast does depends on which tries overlap.
    complete = complete and not (first.graph.fail_fast and search.reordered)
    return Races(list(search.outcomes.values()), complete, most_events - search.events_left)


def _position(runs: list[Run]) -> Result:
    return tuple((run.state, *((i.state, i.try_number, i.map_index) for i in run)) for run in runs)


@dataclass
class _Search:
    play: "Callable[[_Walk | None], Simulation]"
    events_left: int
    aspect: Callable[[Simulation], Hashable]
    outcomes: dict[Result, Simulation] = field(default_factory=dict)
    reordered: set[str] = field(default_factory=set)  # the contested tasks and all above them
    sharing_data: set[str] = field(default_factory=set)  # tasks whose order may show in values, and not only in states

    def run(self) -> bool:
        self._learn(self.play(None))
        while self.reordered:
            seen: set[Result] = set()
            todo: deque[list[str]] = deque([[]])
            while todo:
                if self.events_left <= 0:
                    return False
                walk = _Walk(self, todo.popleft(), seen, todo)
                outcome = self.play(walk)
                outcome.scenario = {**outcome.scenario, "order": walk.order}
                if self._learn(outcome):
                    break  # more tasks matter than was thought, so start again
            else:
                break
        return True

    def _learn(self, outcome: Simulation) -> bool:
        """Keep a result if it is new, and say whether it widens the search."""
        self.events_left -= sum(len(run.events) for run in outcome.runs) + 10
        if self.outcomes.setdefault((_position(outcome.runs), self.aspect(outcome)), outcome) is not outcome:
            return False
        before = len(self.reordered), len(self.sharing_data)
        users = outcome.world.warehouse_users
        for run in outcome.runs:
            tasks = run.graph.tasks
            clashes = [(a, b) for a in users for b in users if users[a]]
            pairs = [*outcome.world.runs[run.run_id].xcoms.reads, *clashes]
            self.sharing_data |= unordered(run, [(a, b) for a, b in pairs if a in tasks and b in tasks])
            found = contested(run) | (self.sharing_data & tasks.keys())
            self.reordered |= found | run.graph.above(*found)
        return (len(self.reordered), len(self.sharing_data)) != before


class _Walk:
    """Follows a beginning, then takes the first move each time, and leaves the other moves for later walks."""

    def __init__(self, search: _Search, beginning: list[str], seen: set[Result], todo: deque[list[str]]) -> None:
        self.order: list[str] = []
        self._search, self._beginning, self._seen, self._todo = search, beginning, seen, todo
        self._exploring = True

    def __call__(self, moves: Moves, runs: list[Run]) -> str:
        search, depth = self._search, len(self.order)
        mattering = [name for name, i in moves.items() if i is None or i.task.task_id in search.reordered]
        move = (mattering or list(moves))[0]
        if depth < len(self._beginning):
            move = self._beginning[depth] if self._beginning[depth] in moves else move
        elif self._exploring and len(mattering) > 1:
            data_order = [name for name in self.order if name.partition("[")[0] in search.sharing_data]
            position = (_position(runs), PASS in moves, *data_order)
            self._exploring = position not in self._seen
            if self._exploring:
                self._seen.add(position)
                self._todo += ([*self.order, other] for other in mattering[1:])
        self.order.append(move)
        return move

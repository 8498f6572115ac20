"""Finds every result that the order of finishing can give.

Task code has side effects, so no state can be copied: each order is played afresh from the start. Four things keep
that affordable. Only tasks that lead to an order-dependent one are reordered. Parts of the graph that share nothing are
searched apart, and their results combined. A position that was seen is not explored again. And the search stops at a
fixed amount of work, in which case it says that it is incomplete.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Set
from dataclasses import dataclass, field
from itertools import islice, product, zip_longest
from math import prod

from dagschool.engine.graph import reachable
from dagschool.engine.names import split_name
from dagschool.engine.order_dependence import order_dependent, unordered
from dagschool.engine.ordered_scheduler import SCHEDULER_PASS, SCHEDULER_PASS_RULE_FIRST, Choose, Moves, replay_order
from dagschool.engine.run import Run
from dagschool.simulation.scenario import Json
from dagschool.simulation.simulation import Simulation, Source, load_for, simulate

MAX_EVENTS = 300_000  # over all the orders played

Result = tuple[Hashable, ...]
Order = list[str]


@dataclass
class Races:
    outcomes: list[Simulation]  # the first is what tries of equal length give
    complete: bool
    events: int  # the work that the search took

    @property
    def differing(self) -> list[str]:
        """The tasks that do not end alike in every outcome."""
        runs, tasks = [outcome.runs for outcome in self.outcomes], self.outcomes[0].graph.tasks
        return [task_id for task_id in tasks if len({_states(each, [task_id]) for each in runs}) > 1]


def find_races(
    source: Source,
    scenario: Json | None = None,
    max_events: int = MAX_EVENTS,
    aspect: Callable[[Simulation], Hashable] = lambda _: None,
) -> Races:
    """Two results differ if their states do, or their `aspect`."""
    plain = {key: value for key, value in (scenario or {}).items() if key != "order"}
    bag = load_for(source, plain)
    search = _Search(lambda choose: simulate(bag, plain, choose), max_events, aspect)
    complete = search.run()
    first = next(iter(search.outcomes.values()))
    # The orders that are played hold one try at a time, and what fail_fast does depends on which tries overlap.
    complete = complete and not (first.graph.fail_fast and search.links)
    return Races(list(search.outcomes.values()), complete, max_events - search.events_left)


def _states(runs: list[Run], task_ids: Iterable[str]) -> Result:
    found = (run.instances.get(task_id, ()) for task_id in task_ids for run in runs)
    return tuple((each.state, each.try_number, each.map_index) for instances in found for each in instances)


class _BudgetExceeded(Exception):
    pass


class _MoreTasksMatter(Exception):
    pass


@dataclass
class _Search:
    play: Callable[[Choose | None], Simulation]
    events_left: int
    aspect: Callable[[Simulation], Hashable]
    outcomes: dict[Result, Simulation] = field(default_factory=dict)
    # The order-dependent tasks and all upstream of them, each with those that it shares a dependency or data with.
    links: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    sharing_data: set[str] = field(default_factory=set)  # tasks whose order may show in values, and not only in states

    def run(self) -> bool:
        self._learn(first := self.play(None))
        while self.links:
            try:
                parts = self._parts(first)
                orders = [self._orders_of(part) for part in parts]
                return len(parts) == 1 or self._combine(parts, orders)
            except _MoreTasksMatter:
                continue
            except _BudgetExceeded:
                return False
        return True

    def _parts(self, first: Simulation) -> list[list[str]]:
        if first.scenario.get("steps") or len(first.deployment.scheduler.runs) > 1:
            return [sorted(self.links)]  # orders are combined pass by pass, which holds only within one run
        parts, left = [], dict.fromkeys(sorted(self.links))
        while left:
            start = next(iter(left))
            parts.append(sorted(reachable([start], self.links.__getitem__) | {start}))
            for task_id in parts[-1]:
                del left[task_id]
        return parts

    def _orders_of(self, part: list[str]) -> list[Order]:
        """One order for each way in which these tasks can end."""
        orders: dict[Result, Order] = {}
        seen: set[Result] = set()
        todo: deque[tuple[Order, int, str]] = deque([([], 0, SCHEDULER_PASS)])
        while todo:
            walk = _Walk(part, self.sharing_data, todo.popleft(), seen, todo)
            outcome = self._play(walk, walk.order)
            self.events_left -= walk.positions * len(part) // 20
            orders.setdefault((_states(outcome.runs, part), self.aspect(outcome)), walk.order[: walk.last_own_move])
        return list(orders.values())

    def _combine(self, parts: list[list[str]], orders: list[list[Order]]) -> bool:
        """Play each part's orders with each of the others'."""
        passes = [[_between_passes(order, set(part)) for order in own] for part, own in zip(parts, orders, strict=True)]
        for mix in product(*passes):
            order: Order = []
            for together in zip_longest(*mix, fillvalue=[SCHEDULER_PASS]):
                order += [move for moves in together for move in moves[:-1]]
                order.append(max(moves[-1] for moves in together))
            self._play(replay_order(order), order)
        return len(self.outcomes) >= prod(map(len, orders))

    def _play(self, choose: Choose, order: Order) -> Simulation:
        if self.events_left <= 0:
            raise _BudgetExceeded
        outcome = self.play(choose)
        outcome.scenario = {**outcome.scenario, "order": order}
        if self._learn(outcome):
            raise _MoreTasksMatter
        return outcome

    def _learn(self, outcome: Simulation) -> bool:
        """Keep a result if it is new, and say whether it widens the search."""
        runs = outcome.deployment.scheduler.runs
        self.events_left -= sum(len(run.events) for run in runs) + 10
        result = (*((run.state, _states([run], run.instances)) for run in runs), self.aspect(outcome))
        if self.outcomes.setdefault(result, outcome) is not outcome:
            return False
        before = self._size()
        users = outcome.deployment.warehouse_users
        for run in runs:
            tasks = run.graph.tasks
            pairs = [*outcome.deployment.dag_run(run).xcoms.reads, *((a, b) for a in users for b in users if users[a])]
            pairs = [(a, b) for a, b in pairs if a in tasks and b in tasks]
            self.sharing_data |= unordered(run, pairs)
            found = order_dependent(run) | (self.sharing_data & tasks.keys())
            found |= run.graph.upstream(*found)
            edges = [(task_id, parent) for task_id in found for parent in (task_id, *tasks[task_id].parents)]
            for a, b in [*edges, *(pair for pair in pairs if found.issuperset(pair))]:
                self.links[a].add(b)
                self.links[b].add(a)
        return self._size() != before

    def _size(self) -> int:
        return len(self.sharing_data) + sum(map(len, self.links.values()))


def _between_passes(order: Order, part: Set[str]) -> list[Order]:
    """The part's own moves, in stretches that each end with a pass of the scheduler."""
    stretches: list[Order] = [[]]
    for move in order:
        if move in (SCHEDULER_PASS, SCHEDULER_PASS_RULE_FIRST):
            stretches[-1].append(move)
            stretches.append([])
        elif split_name(move)[0] in part:
            stretches[-1].append(move)
    stretches[-1].append(SCHEDULER_PASS)
    return stretches


class _Walk:
    """Follows an earlier walk up to a fork, then takes the first move each time, and leaves the others for later."""

    def __init__(
        self,
        part: list[str],
        sharing_data: Set[str],
        fork: tuple[Order, int, str],
        seen: set[Result],
        todo: deque[tuple[Order, int, str]],
    ) -> None:
        earlier, depth, move = fork
        self.order: Order = []
        self.positions = self.last_own_move = 0
        self._beginning = iter([*islice(earlier, depth), move] if earlier else [])
        self._part, self._members, self._sharing_data = part, set(part), sharing_data
        self._seen, self._todo, self._exploring = seen, todo, True
        self._data_order: Order = []

    def __call__(self, moves: Moves, runs: list[Run]) -> str:
        own = [name for name, each in moves.items() if each is None or each.task.task_id in self._members]
        move = own[0] if own else next(iter(moves))
        if (given := next(self._beginning, None)) is not None:
            move = given if given in moves else move
        elif self._exploring and len(own) > 1:
            self.positions += 1
            position = (
                _states(runs, self._part),
                *(run.state for run in runs),
                SCHEDULER_PASS in moves,
                *self._data_order,
            )
            self._exploring = position not in self._seen
            if self._exploring:
                self._seen.add(position)
                self._todo += ((self.order, len(self.order), other) for other in own[1:])
        self.order.append(move)
        if len(own) > 1 or (own and moves[move]):
            self.last_own_move = len(self.order)
        if split_name(move)[0] in self._sharing_data:
            self._data_order.append(move)
        return move

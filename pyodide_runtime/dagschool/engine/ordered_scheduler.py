"""A scheduler whose order of events is chosen by its caller, one move at a time."""

from collections.abc import Callable, Iterable
from datetime import datetime

from dagschool.engine.clock import Clock
from dagschool.engine.dependencies import evaluate
from dagschool.engine.events import Cause
from dagschool.engine.executor import Executor
from dagschool.engine.run import Instance, Run
from dagschool.engine.scheduler import Scheduler
from dagschool.engine.states import State

SCHEDULER_PASS = ""  # the move in which the scheduler looks; any other move names the instance that has its try
SCHEDULER_PASS_RULE_FIRST = "*"  # the same, by a scheduler that breaks ties the other way: see `evaluate`
_UNDER_WAY = (State.RUNNING, State.UP_FOR_RETRY, State.UP_FOR_RESCHEDULE, State.DEFERRED)
Moves = dict[str, Instance | None]
Choose = Callable[[Moves, list[Run]], str]


def replay_order(order: Iterable[str]) -> Choose:
    """Make these moves, and the first on offer wherever they do not fit or have run out."""
    remaining = iter(order)
    return lambda moves, _: move if (move := next(remaining, SCHEDULER_PASS)) in moves else next(iter(moves))


class OrderedScheduler(Scheduler):
    """Any try may be slow, so any scheduled instance may finish next, and several may finish between two passes."""

    def __init__(self, executor: Executor, clock: Clock, choose: Choose) -> None:
        super().__init__(executor, clock)
        self._choose = choose
        self._scheduled: dict[Instance, None] = {}

    def _schedule(self, instance: Instance, cause: Cause) -> None:
        self._record(instance, State.SCHEDULED, cause)
        self._scheduled[instance] = None

    def _step(self, until: datetime | None) -> bool:
        self._start_runs()
        self._scheduled = {instance: None for instance in self._scheduled if instance.state is State.SCHEDULED}
        moves: Moves = {SCHEDULER_PASS: None} if self._changed_runs else {}
        if any(map(_is_tied, (instance for run in self._changed_runs for instance in run.undecided))):
            moves[SCHEDULER_PASS_RULE_FIRST] = None
        for waiting in (each for each in self._scheduled if each.run.dag_id not in self.paused):
            moves.setdefault(waiting.name, waiting)  # earlier runs go first
        if not moves:
            return self.clock.advance(until)
        move = self._choose(moves, self.runs)
        if not (instance := moves[move]):
            return self._pass(move == SCHEDULER_PASS_RULE_FIRST)
        self._start([instance])
        try_number = instance.try_number
        while instance.state in _UNDER_WAY and not instance.is_watching and self.clock.advance():
            if instance.try_number == try_number and instance.state is State.SCHEDULED:
                self._start([instance])  # all pokes and deferrals of a task are one try
        return True


def _is_tied(instance: Instance) -> bool:
    if instance.state is not State.NONE or not (instance.task.expansion or instance.run.skipped_by):
        return False
    return len({verdict[0] for verdict in (evaluate(instance), evaluate(instance, rule_wins_ties=True)) if verdict}) > 1

"""Moves runs forward on the virtual clock. It does no work: the executor says how each try ends."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from dagschool.engine.clock import Clock
from dagschool.engine.dependencies import by_stored_decision, evaluate
from dagschool.engine.events import Cause
from dagschool.engine.executor import FOREVER, Executor, Outcome, Watch
from dagschool.engine.history import History
from dagschool.engine.run import EndReason, Instance, Run
from dagschool.engine.run_queue import RunQueue
from dagschool.engine.slots import Slots
from dagschool.engine.states import FAILED_STATES, FINISHED, RunState, State
from dagschool.engine.watches import Watches

_QUEUED = Cause("There is room for it, so it is handed to the executor.")
_STARTED = Cause("A worker has picked it up.")
_EMPTY = Cause("It has no code, so the scheduler marks it a success with no worker.")
_WAIT_IS_OVER = Cause("Its wait is over.")
_TRIGGER_FIRED = Cause("Its trigger has fired or timed out, so it needs a slot again.")
_CLEARED = Cause("It was cleared, so the scheduler will decide about it again.")
_STARTED_STATES = frozenset({State.RUNNING, State.DEFERRED, State.UP_FOR_RESCHEDULE})
_NOT_SKIPPABLE = frozenset({State.RUNNING, State.SUCCESS, State.FAILED, State.SKIPPED, State.REMOVED})


class Scheduler:
    def __init__(self, executor: Executor, clock: Clock) -> None:
        self.clock = clock
        self.runs: list[Run] = []
        self.slots = Slots()
        self.history: dict[str, History] = defaultdict(History)  # by DAG id
        self.queues: dict[str, RunQueue] = defaultdict(RunQueue)  # the same
        self.needs_a_try: Callable[[Instance], bool] = lambda _: False  # asked of empty tasks, which otherwise get none
        self.paused: dict[str, list[Callable[[], Any]]] = {}  # by DAG id, with what is left for when it is unpaused
        self._executor, self._watches = executor, Watches(clock)
        self._changed_queues: dict[str, RunQueue] = {}
        self._changed_runs: dict[Run, None] = {}  # an ordered set: running runs that have changed since the last pass

    def add(self, run: Run, not_before: datetime) -> None:
        self.runs.append(run)
        self.history[run.dag_id].add(run)
        self._watches.notify(run)
        if not_before > self.clock.now:
            self.clock.at(not_before, lambda: self._queue_of(run.dag_id).request(run), lambda: not run.ended_at)
        else:
            self._queue_of(run.dag_id).request(run)

    def pause(self, dag_id: str) -> None:
        """Tries that are running go on. Nothing else of the DAG moves."""
        self.paused.setdefault(dag_id, [])

    def unpause(self, dag_id: str) -> None:
        for action in self.paused.pop(dag_id, ()):
            action()

    def clear(self, run: Run, instances: Iterable[Instance]) -> None:
        self.clock.tick += 1
        for instance in instances:
            if instance.state not in (State.NONE, State.UP_FOR_RETRY):
                instance.next_try = instance.try_number + 1
                instance.try_number += run.graph.clearing_counts_a_try  # even if it never ran
            instance.last_try = max(instance.try_number, instance.next_try) + instance.task.retries
            run.cleared.add(instance.task.task_id)
            self._record(instance, State.NONE, _CLEARED)
            run.reconsider([instance])
        self.reopen(run)

    def mark(self, instance: Instance, state: State) -> None:
        self.clock.tick += 1
        self._record(instance, state, Cause(f"Somebody marked it {state}. No code ran."))

    def mark_run(self, run: Run, state: RunState) -> None:
        """Its tasks that have started get that state, and the others are skipped. It stays open for its teardowns."""
        self.clock.tick += 1
        cause = Cause(f"Somebody marked the DAG run {state}.")
        for instance in run:
            if instance.state not in FINISHED and not instance.task.is_teardown:
                self._record(instance, State(state) if instance.state in _STARTED_STATES else State.SKIPPED, cause)
        if not run.unfinished:
            self._end(run, EndReason.MARKED, state)

    def reopen(self, run: Run) -> None:
        """Have the scheduler look at a run again, even one that has ended."""
        if run.state is RunState.RUNNING:
            self._changed_runs[run] = None
        elif run.state is not RunState.QUEUED:
            run.set_state(RunState.QUEUED)
            run.ended_at, run.end_reason = None, None
            self._watches.notify(run)
            self._queue_of(run.dag_id).request(run)

    def run(self, until: datetime | None = None) -> None:
        """Go on until nothing more can happen, or up to a moment."""
        while (until is None or self.clock.now < until) and self._step(until):
            pass
        if until:
            self.clock.now = max(self.clock.now, until)

    def _step(self, until: datetime | None) -> bool:
        self._start_runs()
        return self._pass() or self._start(self.slots.admit()) or self.clock.advance(until)

    def _start_runs(self) -> None:
        while self._changed_queues:
            queues, self._changed_queues = self._changed_queues, {}
            for dag_id, queue in queues.items():
                if not self._is_held(dag_id, partial(self._queue_of, dag_id)):
                    for run in queue.admit():
                        self._start_run(run)

    def _is_held(self, dag_id: str, action: Callable[[], Any]) -> bool:
        """If the DAG is paused, keep the action until it is not."""
        if dag_id in self.paused:
            self.paused[dag_id].append(action)
        return dag_id in self.paused

    def _queue_of(self, dag_id: str) -> RunQueue:
        """For a change to it, which the next step looks at."""
        return self._changed_queues.setdefault(dag_id, self.queues[dag_id])

    def _start_run(self, run: Run) -> None:
        started = run.started_at = self.clock.now
        run.set_state(RunState.RUNNING)
        self._watches.notify(run)
        self._changed_runs[run] = None
        if timeout := run.graph.dagrun_timeout:
            # Just after the limit, so that a run which ends on the dot is in time.
            when = started + timeout + timedelta(microseconds=1)
            self.clock.at(when, lambda: self._time_out(run), lambda: run.started_at == started and not run.ended_at)

    def _pass(self, rule_wins_ties: bool = False) -> bool:
        """Decide about all that may have changed. Every decision sees the states as they were when the pass began."""
        if not self._changed_runs:
            return False
        self.clock.tick += 1
        runs, self._changed_runs = self._changed_runs, {}
        for run in runs:
            if self.paused and self._is_held(run.dag_id, partial(self._mark_changed, run)):
                continue
            undecided, run.undecided = run.undecided, {}
            verdicts = [(i, i.changes, evaluate(i, rule_wins_ties)) for i in undecided if i.state is State.NONE]
            for instance, changes, verdict in verdicts:
                if verdict and instance.changes == changes:
                    self._apply(instance, *verdict)
            if run.undecided:
                self._changed_runs[run] = None
            elif not run.in_flight:
                self._end_if_at_rest(run)
        return True

    def _apply(self, instance: Instance, state: State, cause: Cause) -> None:
        task = instance.task
        if state is not State.SCHEDULED:
            self._record(instance, state, cause)
        elif task.depends_on_past and (held := self.history[instance.run.dag_id].hold(instance)):
            self._record(instance, State.NONE, held)
        elif task.expansion and (instance.map_index < 0 or task.task_id in instance.run.cleared):
            self._expand(instance)
        else:
            instance.try_number = max(instance.try_number, instance.next_try)
            if task.is_empty and not self.needs_a_try(instance):
                self._record(instance, State.SUCCESS, _EMPTY)
            else:
                self._schedule(instance, cause)

    def _expand(self, instance: Instance) -> None:
        run, task = instance.run, instance.task
        run.cleared.discard(task.task_id)
        sources = task.expansion.sources if task.expansion else ()
        width = self._executor.width(instance)
        if instance.map_index < 0 and not width:
            state, problem = (State.UPSTREAM_FAILED, "missing") if width is None else (State.SKIPPED, "empty")
            self._record(instance, state, Cause(f"The list to map over is {problem}.", sources))
            return
        if width is not None:
            for other in run.instances[task.task_id][width:]:
                self._record(other, State.REMOVED, Cause("The list to map over has become shorter.", sources))
            for fresh in run.expand(task, width):
                self._record(fresh, State.NONE, Cause(f"It is one of {width}, made from the list to map over."))
        run.reconsider(run.instances[task.task_id])

    def _schedule(self, instance: Instance, cause: Cause) -> None:
        self._record(instance, State.SCHEDULED, cause)
        self.slots.request(instance)

    def _start(self, instances: list[Instance]) -> bool:
        if not instances:
            return False
        for instance in [each for each in instances if each.run.dag_id in self.paused]:
            instances.remove(instance)
            self.slots.release(instance)
            self.paused[instance.run.dag_id].append(partial(self._request_again, instance))
        for state, cause in (State.QUEUED, _QUEUED), (State.RUNNING, _STARTED):
            self.clock.tick += 1
            for instance in instances:
                instance.run.record(instance, state, cause)
        for instance in instances:
            self._attempt(instance)
        return True

    def _request_again(self, instance: Instance) -> None:
        if instance.state is State.SCHEDULED:
            self.slots.request(instance)

    def _attempt(self, instance: Instance) -> None:
        if instance.run.skipped_by and instance.try_number > 1:
            self._forget_decision(instance)
        outcome = self._executor.attempt(instance)
        if outcome.state is State.RUNNING:
            self._after(outcome.wait, instance, lambda: self._attempt(instance), outcome.watch)
        else:
            self._after(outcome.duration, instance, lambda: self._finish(instance, outcome))

    def _finish(self, instance: Instance, outcome: Outcome) -> None:
        instance.try_number += outcome.state is State.UP_FOR_RETRY
        self._record(instance, outcome.state, Cause(outcome.reason))
        if outcome.on_finish:
            outcome.on_finish()
        if outcome.state not in FINISHED:
            self._after(outcome.wait, instance, lambda: self._resume(instance), outcome.watch)
        elif outcome.state is State.FAILED and instance.run.graph.fail_fast:
            self._fail_fast(instance)
        for task_id in outcome.skips:
            self._force_skip(instance, task_id)

    def _resume(self, instance: Instance) -> None:
        """A branch may have passed it over while its last try was running."""
        is_deferred = instance.state is State.DEFERRED  # the triggerer takes no notice of a pause
        if not is_deferred and self._is_held(instance.run.dag_id, partial(self._resume_if_waiting, instance)):
            return
        if instance.run.skipped_by and (stored := by_stored_decision(instance)):
            self._record(instance, *stored)
        else:
            self._schedule(instance, _TRIGGER_FIRED if is_deferred else _WAIT_IS_OVER)

    def _resume_if_waiting(self, instance: Instance) -> None:
        if instance.state not in FINISHED and instance.state is not State.NONE:
            self._resume(instance)

    def _force_skip(self, skipper: Instance, task_id: str) -> None:
        run, task = skipper.run, skipper.task
        run.skipped_by[task_id, skipper.map_index].append(task.task_id)
        targets = run.instances.get(task_id, [])
        if skipper.map_index >= 0:  # a mapped task only stores its decision
            run.reconsider(targets[skipper.map_index : skipper.map_index + 1])
            return
        did = "returned a false value" if task.kind == "short_circuit" else "chose another path"
        for target in targets:
            if target.state not in _NOT_SKIPPABLE:
                cause = Cause(f"`{task.task_id}` {did} and skipped it. No trigger rule changes that.", (task.task_id,))
                self._record(target, State.SKIPPED, cause)

    @staticmethod
    def _forget_decision(instance: Instance) -> None:
        for (_, map_index), skippers in instance.run.skipped_by.items():
            if map_index == instance.map_index and instance.task.task_id in skippers:
                skippers.remove(instance.task.task_id)

    def _fail_fast(self, failed: Instance) -> None:
        culprit = failed.task.task_id
        cause = Cause(f"`{culprit}` failed, and the DAG has `fail_fast`.", (culprit,))
        for other in failed.run:
            if other.state not in FINISHED and not other.task.is_teardown and other.task.task_id != culprit:
                self._record(other, State.FAILED if other.state is State.RUNNING else State.SKIPPED, cause)

    def _time_out(self, run: Run) -> None:
        if run.ended_at or self._is_held(run.dag_id, partial(self._time_out, run)):
            return
        for instance in run:
            if instance.state not in FINISHED:
                self._record(instance, State.SKIPPED, Cause("The run went past its `dagrun_timeout`."))
        self._end(run, EndReason.TIMED_OUT)

    def _end_if_at_rest(self, run: Run) -> None:
        """End a run that has come to rest, unless it waits for an earlier one."""
        if not run.unfinished:
            self._end(
                run, EndReason.TASK_FAILURE if run.states(run.graph.leaves) & FAILED_STATES else EndReason.SUCCESS
            )
        elif not any(instance.task.depends_on_past for instance in run if instance.state is State.NONE):
            self._end(run, EndReason.DEADLOCKED)

    def _end(self, run: Run, reason: EndReason, state: RunState = RunState.FAILED) -> None:
        self._queue_of(run.dag_id).release(run)
        run.set_state(RunState.SUCCESS if reason is EndReason.SUCCESS else state)
        run.ended_at, run.end_reason = self.clock.now, reason
        self._changed_runs.pop(run, None)
        self._watches.notify(run)
        self._executor.run_ended(run)

    def _after(
        self, delay: timedelta, instance: Instance, action: Callable[[], None], watch: Watch | None = None
    ) -> None:
        """Whichever comes first of the delay and the watch. Neither counts once the instance has moved on."""
        changes = instance.changes

        def wanted() -> bool:
            return instance.changes == changes

        def act() -> None:
            instance.changes += 1
            action()

        instance.is_watching = watch is not None
        if delay != FOREVER:
            self.clock.at(self.clock.now + delay, act, wanted)
        if watch:
            self._watches.add(watch, act, wanted)

    def _record(self, instance: Instance, state: State, cause: Cause) -> None:
        if instance.state is State.RUNNING:
            self.slots.release(instance)
        instance.run.record(instance, state, cause)
        self._watches.notify(instance.run)
        if state in FINISHED:
            self._mark_changed(instance.run)
            for held in self.history[instance.run.dag_id].release(instance):
                held.run.reconsider([held])
                self._mark_changed(held.run)

    def _mark_changed(self, run: Run) -> None:
        if run.state is RunState.RUNNING:
            self._changed_runs[run] = None

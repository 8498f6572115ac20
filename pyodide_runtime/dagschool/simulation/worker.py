"""Answers the scheduler's questions from a DAG file and a scenario."""

import sys
from collections import defaultdict
from collections.abc import Callable

from dagschool.engine.clock import Clock
from dagschool.engine.run import Instance, Run
from dagschool.engine.states import RunState, State
from dagschool.engine.worker import Outcome
from dagschool.sdk import DagFile
from dagschool.sdk.dag import DAG
from dagschool.sdk.freezing import expand_input_of
from dagschool.sdk.running.context import Context
from dagschool.sdk.running.dag_run import World
from dagschool.sdk.running.execution import call_back
from dagschool.sdk.running.task_instance import TaskInstance
from dagschool.simulation.scenario import Suppositions
from dagschool.simulation.tries import Try

WHAT_IF_WIDTH = 1


def _reason_for_failure(run: Run) -> str:
    if not run.cut_short:
        return "task_failure"
    return "timed_out" if "dagrun_timeout" in run.cut_short else "all_tasks_deadlocked"


class FileWorker:
    world: World

    def __init__(self, clock: Clock, what_if: bool) -> None:
        self.supposed = Suppositions()
        self.tries: dict[Run, list[Try]] = defaultdict(list)
        self.after_each_run: Callable[[], None] = lambda: None
        self._clock, self._what_if = clock, what_if
        self._open: dict[Instance, Try] = {}  # sensors between two pokes

    def deploy(self, file: DagFile, dag: DAG) -> None:
        self.file, self.dag = file, dag
        tasks = file.graphs[dag].tasks.values()
        self._map_sources = {source for task in tasks if task.expansion for source in task.expansion.sources}

    def attempt(self, instance: Instance) -> Outcome:
        run, task_id, now = instance.run, instance.task.task_id, self._clock.now
        current = self._open.pop(instance, None)
        if not current or current.try_number != instance.try_number:
            current = Try(self.file, self.dag.task_dict[task_id], instance, self.world.runs[run.run_id], now)
            self.tries[run].append(current)
        if self._what_if and instance.task.kind == "branch" and task_id not in self.supposed.choose:
            self.file.guest.note(f"No path is picked for the branch {task_id}, so it follows all.", instance.task.line)
        outcome = current.proceed(now, self.supposed, self._what_if, task_id in self._map_sources)
        if outcome.state in (State.RUNNING, State.UP_FOR_RESCHEDULE):
            self._open[instance] = current
        return outcome

    def width(self, instance: Instance) -> int | None:
        task, run = instance.task, instance.run
        mapped = expand_input_of(self.dag.task_dict[task.task_id])
        assert mapped
        owner, expand_input = mapped
        if not expand_input.sources:
            return expand_input.literal_width
        if not self._what_if and not any(source in self.supposed.succeed for source in expand_input.sources):
            xcoms = self.world.runs[run.run_id].xcoms
            xcoms.reader = task.task_id
            return expand_input.width(xcoms)
        if any(State.SUCCESS not in run.states([source]) for source in expand_input.sources):
            return None
        if (width := self.supposed.lengths.get(owner, self.supposed.lengths.get(task.task_id))) is None:
            self.file.guest.note(f"No length is set for the mapped {owner}, so it is {WHAT_IF_WIDTH}.", task.line)
        return WHAT_IF_WIDTH if width is None else width

    def run_ended(self, run: Run) -> None:
        succeeded = run.state is RunState.SUCCESS
        callbacks = self.dag.on_success_callback if succeeded else self.dag.on_failure_callback
        if callbacks and not self._what_if and self.tries[run]:
            self._call_back(run, callbacks, "success" if succeeded else _reason_for_failure(run))
        self.after_each_run()

    def _call_back(self, run: Run, callbacks: object, reason: str) -> None:
        """A DAG's callback gets the context of the last task that ended as the run did, and writes to its log."""
        latest_first = [(each, run.instances[each.task_id][max(each.map_index, 0)]) for each in self.tries[run][::-1]]
        last, instance = next((pair for pair in latest_first if pair[1].state == str(run.state)), latest_first[0])
        here, now, outer = self.file.guest, self._clock.now, sys.stdout
        ti = TaskInstance(self.dag.task_dict[last.task_id], instance, self.world.runs[run.run_id], now)
        ti.context, ti.phase = Context(ti), instance.state
        ti.context["reason"] = reason
        here.ti, here.now, sys.stdout = ti, now, last.printed
        try:
            call_back(callbacks, ti.context)
        finally:
            here.ti, sys.stdout = None, outer
